add_library(paddleball_catch_main STATIC main.cpp)
paddleball_test_target(paddleball_catch_main)

paddleball_add_headers(test-headers <algorithm> <catch.hpp> <functional>
    <paddleball/core.hpp>)
target_link_libraries(test-headers PRIVATE paddleball::core)
paddleball_test_target(test-headers)

# Gives a time-out to every test of this folder, once all have been added. Each
# is many times what a busy computer needs.
function(paddleball_limit_times)
    cmake_language(DEFER CALL paddleball_limit_times_now)
endfunction()

function(paddleball_limit_times_now)
    get_directory_property(tests TESTS)
    foreach(test IN LISTS tests)
        get_test_property(${test} LABELS labels)
        if("slow" IN_LIST labels)
            set_tests_properties(${test} PROPERTIES TIMEOUT 2400)
        else()
            set_tests_properties(${test} PROPERTIES TIMEOUT 600)
        endif()
    endforeach()
endfunction()

# The program test-NAME, from SOURCES and LIBRARIES, as the test NAME.
function(paddleball_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(test-${name} ${arg_SOURCES})
    target_link_libraries(test-${name} PRIVATE
        paddleball_catch_main ${arg_LIBRARIES})
    paddleball_test_target(test-${name})
    paddleball_use_headers(test-${name} test-headers)
    add_test(NAME ${name} COMMAND test-${name})
    paddleball_limit_times()
endfunction()

# The course itself builds without Python; the tests of its tools need it.
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
set(PADDLEBALL_PYTHON "${Python3_EXECUTABLE}" CACHE INTERNAL "")

# The unittest module FILE as the test NAME. It can import from tools/, and
# finds the built programs under $PADDLEBALL_BUILD/bin. A file with a line that
# starts "# Slow" is left to `./course test --all`.
function(paddleball_add_python_test name file)
    if(NOT PADDLEBALL_PYTHON)
        message(STATUS "No Python 3.9 or newer: leaving out the test ${name}")
        return()
    endif()
    add_test(NAME ${name}
        COMMAND "${PADDLEBALL_PYTHON}" -B
            "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run_tests.py" ${file} ${ARGN}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_property(TEST ${name} PROPERTY ENVIRONMENT
        "PYTHONPATH=${PROJECT_SOURCE_DIR}/tools" PYTHONUTF8=1
        "PADDLEBALL_BUILD=${PROJECT_BINARY_DIR}")
    set_property(TEST ${name} PROPERTY SKIP_RETURN_CODE 77)
    string(REGEX REPLACE "\\..*" ".py" file ${file}) # It may name a class.
    file(STRINGS ${file} slow REGEX "^# Slow")
    if(slow) # The cost makes ctest start it early.
        set_tests_properties(${name} PROPERTIES LABELS slow COST 20)
    endif()
    paddleball_limit_times()
endfunction()
