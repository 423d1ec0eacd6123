# Catch2 behind one header, <catch.hpp>, whichever version is installed.
add_library(paddleball_catch STATIC catch.cpp)
target_include_directories(paddleball_catch PUBLIC .)
target_link_libraries(paddleball_catch PUBLIC Catch2::Catch2)
target_compile_definitions(paddleball_catch PUBLIC
    PADDLEBALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
paddleball_target(paddleball_catch)

# Test code is compiled far more often than it is a bottleneck.
function(paddleball_test_target target)
    paddleball_target(${target})
    target_link_libraries(${target} PUBLIC paddleball_catch)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()
if(NOT MSVC)
    target_compile_options(paddleball_catch PRIVATE -O0)
endif()

add_library(paddleball_catch_main STATIC main.cpp)
paddleball_test_target(paddleball_catch_main)

# The program test-NAME, from SOURCES and LIBRARIES, as the test NAME.
function(paddleball_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(test-${name} ${arg_SOURCES})
    target_link_libraries(test-${name} PRIVATE
        paddleball_catch_main ${arg_LIBRARIES})
    paddleball_test_target(test-${name})
    add_test(NAME ${name} COMMAND test-${name})
endfunction()

# The course itself builds without Python; the tests of its tools need it.
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
set(PADDLEBALL_PYTHON "${Python3_EXECUTABLE}" CACHE INTERNAL "")

# The unittest module FILE as the test NAME. It can import from tools/, and
# finds the built programs under $PADDLEBALL_BUILD/bin.
function(paddleball_add_python_test name file)
    if(NOT PADDLEBALL_PYTHON)
        message(STATUS "No Python 3.9 or newer: leaving out the test ${name}")
        return()
    endif()
    add_test(NAME ${name}
        COMMAND "${PADDLEBALL_PYTHON}" -B -m unittest ${file} ${ARGN}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_property(TEST ${name} PROPERTY ENVIRONMENT
        "PYTHONPATH=${PROJECT_SOURCE_DIR}/tools"
        "PADDLEBALL_BUILD=${PROJECT_BINARY_DIR}")
endfunction()
