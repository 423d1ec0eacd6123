# Builds one learner's code against the libraries that ../Learner.cmake shares.
# tools/judge copies the code into source/ in this project's build folder,
# which is BUILD/learner/N, and sets these:
#
#   LESSON          the folder name of the lesson that the code is written for
#   CHECKS          the libraries of checks to link with it
#   PRIVATE_CHECKS  an instructor's folder of further checks, if any
#   TRACED          ON for a slower build, which says where a memory mistake is
cmake_minimum_required(VERSION 3.22)
project(learner LANGUAGES CXX)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/..")
include(Settings)
include(Dependencies)
include(Lessons)
include("${PROJECT_BINARY_DIR}/../targets.cmake")

set(source "${PROJECT_BINARY_DIR}/source")
file(GLOB_RECURSE units CONFIGURE_DEPENDS "${source}/*.cpp" "${source}/*.cc"
     "${source}/*.cxx" "${source}/*.c++")
paddleball_add_game(game "${source}" ${LESSON} ${units})

# An index out of range stops the game, in a container or in a plain array.
target_compile_definitions(game-code PRIVATE _GLIBCXX_ASSERTIONS
    _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST _MSVC_STL_HARDENING=1)
target_compile_options(game-code PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fsanitize=bounds-strict -fno-lifetime-dse>)
set(traced "${PROJECT_SOURCE_DIR}/traced")
target_sources(game-code PRIVATE "$<$<BOOL:${TRACED}>:${traced}.cpp>")
if(TRACED AND MSVC)
    target_compile_options(game-code PRIVATE
        /Od /Zi /fsanitize=address "/FI${traced}.hpp"
        /D_DISABLE_VECTOR_ANNOTATION /D_DISABLE_STRING_ANNOTATION)
    target_link_options(game-code INTERFACE /DEBUG)
elseif(TRACED)
    target_compile_options(game-code PRIVATE
        -O0 -g -w -fsanitize=address,bounds -include "${traced}.hpp")
    target_link_options(game-code INTERFACE -fsanitize=address,bounds)
elseif(NOT MSVC)
    target_compile_options(game-code PRIVATE
        -fsanitize=bounds -fsanitize-undefined-trap-on-error)
endif()

if(PADDLEBALL_TESTS)
    # As in paddleball_add_checks, the optimised objects are linked first.
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release) # What `course` asks Visual Studio for.
    endif()
    include("${PROJECT_BINARY_DIR}/../first-${CMAKE_BUILD_TYPE}.cmake")
    # They do not exist yet if the learner has only ever run their game.
    set_source_files_properties(${first} PROPERTIES GENERATED ON)
    add_executable(checks ${first})
    list(TRANSFORM CHECKS PREPEND paddleball::)
    target_link_libraries(checks PRIVATE game-code
        paddleball::paddleball_harness ${CHECKS})
    paddleball_link_quickly(checks)
    if(PRIVATE_CHECKS)
        include("${PROJECT_SOURCE_DIR}/PrivateChecks.cmake")
    endif()
endif()
