# Read by find_package(paddleball). The library has no dependencies to find.
include("${CMAKE_CURRENT_LIST_DIR}/paddleball-targets.cmake")
