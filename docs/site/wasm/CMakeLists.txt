# The site's WebAssembly: a project of its own, since it needs another compiler.
# The `docs` target configures it with toolchain.cmake. Modules land in bin/.
cmake_minimum_required(VERSION 3.22)
project(paddleball_wasm LANGUAGES CXX)

get_filename_component(root "${PROJECT_SOURCE_DIR}/../../.." ABSOLUTE)
set(CMAKE_BUILD_TYPE MinSizeRel)
set(CMAKE_CXX_FLAGS_MINSIZEREL "-DNDEBUG")
add_compile_options(-Oz)
add_compile_definitions(_WASI_EMULATED_SIGNAL) # or <csignal> is an error
set(CMAKE_EXECUTABLE_SUFFIX .wasm)

list(APPEND CMAKE_MODULE_PATH "${root}/tools/cmake")
include(Course)
include(Settings)
foreach(layer core physics scene app)
    add_subdirectory("${root}/common/${layer}" ${layer} EXCLUDE_FROM_ALL)
endforeach()

# Half of the compiler's time would go on these, so it reads them only once.
target_precompile_headers(paddleball_core PRIVATE
    <algorithm> <array> <cmath> <deque> <functional> <optional> <stdexcept>
    <string> <variant> <vector>)
foreach(layer physics scene app web)
    target_precompile_headers(paddleball_${layer} REUSE_FROM paddleball_core)
endforeach()

# docs/site/js/wasm.js supplies what a module imports.
add_link_options(--import-undefined --strip-all --compress-relocations
    --stack-first "SHELL:-z stack-size=1048576")
set(start "${WASI_ROOT}/lib/wasm32-wasip1/crt1-command.o") # calls main

function(add_module name)
    add_executable(${name} ${ARGN})
    target_include_directories(${name} PRIVATE "${root}/common/app/web")
    target_link_libraries(${name} PRIVATE paddleball::app paddleball::scene)
    target_precompile_headers(${name} REUSE_FROM paddleball_core)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
    paddleball_target(${name})
endfunction()

add_module(sweep sweep.cpp)
target_link_options(sweep PRIVATE --no-entry)

include(Course)
foreach(lesson IN LISTS PADDLEBALL_LESSONS)
    if(NOT ${lesson}_checks STREQUAL "none" AND NOT ${lesson}_project)
        file(GLOB sources CONFIGURE_DEPENDS "${root}/lessons/${lesson}/*.cpp")
        add_module(lesson-${lesson} ${sources})
        target_link_libraries(lesson-${lesson} PRIVATE
            paddleball_web "${start}")
    endif()
endforeach()

foreach(name air-hockey blank pachinko pool ricochet)
    file(GLOB sources CONFIGURE_DEPENDS "${root}/docs/examples/${name}/*.cpp")
    add_module(example-${name} ${sources})
    target_link_libraries(example-${name} PRIVATE paddleball_web "${start}")
endforeach()

# Not part of the site: tests/site compares its hash with the native one.
add_module(seeded-game "${root}/tests/physics/seeded_game.cpp")
target_link_libraries(seeded-game PRIVATE "${start}")

add_subdirectory(workbench EXCLUDE_FROM_ALL)
add_subdirectory(shared EXCLUDE_FROM_ALL)
