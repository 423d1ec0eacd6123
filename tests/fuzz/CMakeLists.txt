# A project of its own, so that the ordinary build never pays for it.
cmake_minimum_required(VERSION 3.22)
project(paddleball_fuzz LANGUAGES CXX)
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "libFuzzer needs clang: see tests/fuzz/README.md")
endif()

set(sanitizers address,undefined,float-cast-overflow)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS
    -fsanitize=fuzzer-no-link,${sanitizers} -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,${sanitizers})

set(PADDLEBALL_COURSE ON CACHE BOOL "")
set(PADDLEBALL_TESTS OFF CACHE BOOL "")
add_subdirectory(../.. paddleball EXCLUDE_FROM_ALL)

foreach(name level scene options)
    add_executable(fuzz-${name} ${name}.cpp entry.cpp)
    target_link_libraries(fuzz-${name} PRIVATE paddleball::scene paddleball::app)
endforeach()
