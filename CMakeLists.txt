cmake_minimum_required(VERSION 3.22)
project(paddleball VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Pong and Breakout in small steps, and their physics")

# Another project that adds this one gets the physics library and nothing else.
option(PADDLEBALL_COURSE "Build the lessons and tools" ${PROJECT_IS_TOP_LEVEL})
option(PADDLEBALL_APP "Build pb::run too, as the course always does" OFF)
option(PADDLEBALL_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(PADDLEBALL_TESTS "Build the course's tests" ON)
option(PADDLEBALL_WERROR "Treat warnings as errors" OFF)

# First, in case that other project has modules of the same names.
list(PREPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/tools/cmake")
include(Settings)

add_subdirectory(common/core)
add_subdirectory(common/physics)
paddleball_allow_in_shared_library(paddleball_core paddleball_physics)

if(PADDLEBALL_COURSE)
    set(PADDLEBALL_APP ON)
else()
    set(PADDLEBALL_TESTS OFF)
endif()

if(PADDLEBALL_APP)
    include(Dependencies)
    add_subdirectory(common/scene)
    add_subdirectory(common/app)
endif()

if(PADDLEBALL_COURSE)
    include(Lessons)
    add_subdirectory(lessons)
    add_subdirectory(tools/lab)
    add_subdirectory(tools/balance)
    add_subdirectory(docs)
    add_subdirectory(docs/examples)
    if(PADDLEBALL_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
    include(Learner)
endif()

if(PADDLEBALL_INSTALL)
    include(Install)
endif()
