# Stands in for a learner's own CMakeLists.txt. ../planting.py puts it beside
# their source, less its main function, and our files in paddleball-checks/.
cmake_minimum_required(VERSION 3.22)
project(planted LANGUAGES CXX)

find_package(paddleball REQUIRED)
find_package(Catch2 REQUIRED)
link_libraries(paddleball::core)

# An index out of range stops the program.
add_compile_definitions(_GLIBCXX_ASSERTIONS _MSVC_STL_HARDENING=1
    _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST)

set(ours "${PROJECT_SOURCE_DIR}/paddleball-checks")
file(GLOB probes "${ours}/probe_*.cpp")
file(GLOB_RECURSE tests *_test.cpp *_test.cc *_test.cxx)
file(GLOB_RECURSE rules *.cpp *.cc *.cxx *.c++)
list(REMOVE_ITEM rules ${tests} ${probes} "")

# Played thousands of times for each bug, so it is worth optimising.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "") # It may all be in headers.
add_library(rules OBJECT ${rules} "${PROJECT_BINARY_DIR}/nothing.cpp")
target_compile_options(rules PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)

# The rules go first, so that the linker keeps their copy of what is inline.
add_library(cases OBJECT ${tests} "${PROJECT_BINARY_DIR}/nothing.cpp")
target_link_libraries(cases PUBLIC Catch2::Catch2WithMain)
target_compile_options(cases PRIVATE
    "$<IF:$<CXX_COMPILER_ID:MSVC>,/FI,-include>${ours}/planted_all.hpp")
add_executable(tests)
target_link_libraries(tests PRIVATE rules cases)

foreach(probe IN LISTS probes)
    get_filename_component(name "${probe}" NAME_WE)
    add_executable(${name} "${probe}")
    target_link_libraries(${name} PRIVATE rules)
endforeach()
