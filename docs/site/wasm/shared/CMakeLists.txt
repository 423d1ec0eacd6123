# The game for `course share`, which copies a learner's code into source/ here
# in the build. It is linked as the workbench would link it.
set(libraries paddleball_web workbench_runtime paddleball_app paddleball_scene)
add_custom_target(shared-libraries)
add_dependencies(shared-libraries ${libraries})

set(source "${CMAKE_CURRENT_BINARY_DIR}/source")
file(GLOB_RECURSE units "${source}/*.cpp" "${source}/*.cc" "${source}/*.cxx"
     "${source}/*.c++")
add_executable(shared-game ../workbench/game.cpp ${units})
target_link_libraries(shared-game PRIVATE ${libraries} "${start}")
target_precompile_headers(shared-game REUSE_FROM paddleball_core)
paddleball_target(shared-game)

# A function that the learner has not defined is an error, and no import.
get_target_property(options shared-game LINK_OPTIONS)
list(REMOVE_ITEM options --import-undefined)
set_target_properties(shared-game PROPERTIES LINK_OPTIONS "${options}")
