# What the workbench links a learner's code with: the layers of common/, and a
# library for each back end. kit.json says where they are.
set(tests "${root}/tests")
set(back_end "${root}/tools/judge/game/harness")

add_library(workbench_runtime STATIC mistakes.cpp throwing.cpp
    "${root}/tools/cmake/learner/traced.cpp")
add_library(workbench_game STATIC $<TARGET_OBJECTS:paddleball_web> game.cpp)
add_library(workbench_headless STATIC headless.cpp game.cpp)

# The terminal's own checks and harness, with cases.cpp in place of Catch2.
file(GLOB harness CONFIGURE_DEPENDS
     "${back_end}/*.cpp" "${tests}/lessons/breakout/*.cpp")
list(FILTER harness EXCLUDE REGEX "(/cases|_test)\\.cpp$")
file(GLOB checks CONFIGURE_DEPENDS
     "${tests}/lessons/*_checks.cpp" "${tests}/exercises/*.cpp")
add_library(workbench_checks STATIC cases.cpp ${harness})
add_library(workbench_cases OBJECT ${checks})
paddleball_list_lessons(generated/lessons.inc)
target_include_directories(workbench_checks PUBLIC
    . "${tests}/lessons" "${back_end}"
    "${CMAKE_CURRENT_BINARY_DIR}/generated")
# A program's files are laid out as in the repository, and it starts at the top.
target_compile_definitions(workbench_checks PUBLIC PADDLEBALL_SOURCE_DIR=""
    PADDLEBALL_LEVELS_DIR="tests/lessons/breakout/levels")
target_compile_options(workbench_checks PUBLIC -Os) # -Oz inlines too little.
target_link_libraries(workbench_cases PRIVATE workbench_checks)
target_precompile_headers(workbench_cases PRIVATE <algorithm> <checks.hpp>)
paddleball_target(workbench_cases)

set(libraries "")
foreach(name runtime game headless checks)
    target_link_libraries(workbench_${name} PUBLIC
        paddleball::app paddleball::scene)
    paddleball_target(workbench_${name})
    list(APPEND libraries workbench_${name})
endforeach()
foreach(layer app scene physics core)
    list(APPEND libraries paddleball_${layer})
endforeach()

add_custom_target(workbench-kit)
add_dependencies(workbench-kit workbench_cases ${libraries})
list(TRANSFORM libraries REPLACE ".+" "\"$<TARGET_FILE:\\0>\"")
list(JOIN libraries ", " libraries)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/kit.json" CONTENT "{
  \"libraries\": [${libraries}],
  \"cases\": \"$<TARGET_OBJECTS:workbench_cases>\",
  \"options\": \"$<TARGET_PROPERTY:paddleball_core,COMPILE_OPTIONS>\"
}\n")
