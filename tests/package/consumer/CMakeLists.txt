# Somebody else's game. The tests copy it out of the checkout, and write
# get_paddleball.cmake from one of the recipes in docs/installing.md.
cmake_minimum_required(VERSION 3.22)
project(consumer VERSION 0.1 LANGUAGES CXX)

# A module of their own, with the same name as one of ours.
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/modules")
include(Settings)

foreach(package SFML Catch2 CLI11 nlohmann_json)
    find_package(${package} CONFIG QUIET)
    if(${package}_FOUND)
        message(FATAL_ERROR "The test should have hidden ${package}")
    endif()
endforeach()

add_executable(my_game main.cpp rules.cpp)
include(get_paddleball.cmake)

# The same game, with its rules and our library inside a shared library.
add_library(rules SHARED rules.cpp)
target_link_libraries(rules PRIVATE paddleball::physics)
add_executable(my_shared_game main.cpp)
target_link_libraries(my_shared_game PRIVATE rules)
