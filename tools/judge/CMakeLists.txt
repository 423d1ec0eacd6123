# The judge's own C++. The checks that go with it are built by whoever has them.

# Catch2 behind one header, <catch.hpp>, whichever version is installed.
add_library(paddleball_catch STATIC game/catch/catch.cpp)
target_include_directories(paddleball_catch PUBLIC game/catch)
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

# The checks of a game are a back end: linked with it in place of the window,
# they play it and read what it draws. These run in every frame, so they are
# optimised.
add_library(paddleball_replay STATIC
    game/harness/flight.cpp game/harness/leftovers.cpp game/harness/moment.cpp
    game/harness/replay.cpp game/harness/run.cpp)
target_include_directories(paddleball_replay PUBLIC game/harness)
target_link_libraries(paddleball_replay PUBLIC paddleball::app)
paddleball_target(paddleball_replay)

# For the files of checks. Here, the build reaches it early.
paddleball_add_headers(check-headers <algorithm> <checks.hpp>)
target_link_libraries(check-headers PRIVATE paddleball_replay)
paddleball_test_target(check-headers)

add_library(paddleball_harness OBJECT
    game/harness/cases.cpp game/harness/course.cpp game/harness/expect.cpp
    game/harness/main.cpp game/harness/results.cpp)
paddleball_list_lessons(generated/lessons.inc)
target_include_directories(paddleball_harness PRIVATE
    "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_link_libraries(paddleball_harness PUBLIC paddleball_replay)
paddleball_test_target(paddleball_harness)

# A learner waits for both before their first verdict, so each is compiled as
# one file. cases.cpp is first in its list, since it configures Catch2.
set_target_properties(paddleball_replay paddleball_harness PROPERTIES
    UNITY_BUILD ON)
# Inlined, it would fill its caller's own frame and not the stack below.
set_source_files_properties(game/harness/leftovers.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)

# What project/puppet.py loads into a learner's program.
add_custom_target(own-game-harness)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(paddleball_puppet MODULE project/puppet.cpp)
    target_link_libraries(paddleball_puppet PRIVATE ${CMAKE_DL_LIBS})
    paddleball_target(paddleball_puppet)
    # It tells the time before a sanitizer is ready.
    target_compile_options(paddleball_puppet PRIVATE -fno-sanitize=all)
    target_link_options(paddleball_puppet PRIVATE -fno-sanitize=all)
    set_target_properties(paddleball_puppet PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/judge$<0:>")
    add_dependencies(own-game-harness paddleball_puppet)
endif()
