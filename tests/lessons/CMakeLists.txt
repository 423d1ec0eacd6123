# Each file of checks is a library, paddleball_checks_STEM, so that a learner
# builds only those that their lesson needs. paddleball_checks is all of them.
add_library(paddleball_checks INTERFACE)
file(GLOB files CONFIGURE_DEPENDS *_checks.cpp flaws.cpp ../exercises/*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
foreach(file IN LISTS files)
    get_filename_component(stem "${file}" NAME_WE)
    set(target paddleball_checks_${stem})
    add_library(${target} OBJECT "${file}")
    target_include_directories(${target} PUBLIC .)
    target_link_libraries(${target} PUBLIC paddleball_replay)
    file(STRINGS "${file}" needs_autopilot REGEX "^#include \"breakout/")
    # Building an object library does not build what it links, but this does.
    add_custom_target(learner-${target})
    add_dependencies(learner-${target} ${target})
    if(needs_autopilot)
        target_link_libraries(${target} PUBLIC paddleball_autopilot)
        add_dependencies(learner-${target} paddleball_autopilot)
    endif()
    paddleball_test_target(${target})
    paddleball_use_headers(${target} check-headers)
    target_link_libraries(paddleball_checks INTERFACE
        ${target} $<TARGET_OBJECTS:${target}>)
endforeach()

# The program `name`: the checks, applied to the game made by
# paddleball_add_game(`game` ...).
function(paddleball_add_checks name game)
    # The optimised objects go first, so that the linker keeps their copy of
    # each template and not the slow one from a file of checks.
    add_executable(${name} $<TARGET_OBJECTS:paddleball_replay>)
    target_link_libraries(${name} PRIVATE
        ${game}-code paddleball_harness paddleball_checks)
    paddleball_link_quickly(${name})
endfunction()

# The learner's finished sweeps, beside those of the library.
paddleball_add_test(library-agrees SOURCES library_agrees_test.cpp
    LIBRARIES paddleball::physics)
target_include_directories(test-library-agrees PRIVATE
    "${PROJECT_SOURCE_DIR}/lessons/${lesson_of_ai-prediction}")
paddleball_add_test(round-agrees SOURCES round_agrees_test.cpp
    LIBRARIES paddleball::physics)
target_include_directories(test-round-agrees PRIVATE
    "${PROJECT_SOURCE_DIR}/lessons/${lesson_of_ricochet}")
paddleball_add_test(flight-agrees SOURCES flight_agrees_test.cpp
    LIBRARIES paddleball::physics)
target_include_directories(test-flight-agrees PRIVATE
    "${PROJECT_SOURCE_DIR}/lessons/${lesson_of_volleyball}")

foreach(lesson IN LISTS PADDLEBALL_LESSONS)
    if(NOT TARGET lesson-${lesson}-code OR ${lesson}_project)
        continue()
    endif()
    set(slug ${${lesson}_slug})
    set(before ${${lesson}_follows})
    paddleball_add_checks(check-${lesson} lesson-${lesson})
    add_test(NAME ${lesson}/passes COMMAND check-${lesson}
        --lesson ${slug} --watch-as "./course run ${slug}")
    if(NOT TARGET check-${before})
        continue()
    endif()
    add_test(NAME ${lesson}/adds-something
        COMMAND check-${before} --only ${slug})
    set_tests_properties(${lesson}/adds-something PROPERTIES
        PASS_REGULAR_EXPRESSION "passed, [1-9][0-9]* failed")
    # Mending a flaw early must not fail a learner.
    if(EXISTS "${PROJECT_SOURCE_DIR}/lessons/${before}/flaw.json"
       AND ${before}_next STREQUAL lesson AND NOT ${lesson}_steps_back)
        add_test(NAME ${before}/passes-without-its-flaw
            COMMAND check-${lesson} --lesson ${${before}_slug})
    endif()
endforeach()

# The checks of any game have no fault to find with a finished one, and see the
# flaws that lessons 6, 10 and 81 mend.
foreach(slug ai-prediction pong power-ups ricochet volleyball)
    add_test(NAME any-game/${slug}
        COMMAND check-${lesson_of_${slug}} --lesson any-game)
    set_tests_properties(any-game/${slug} PROPERTIES
        FAIL_REGULAR_EXPRESSION "note  ")
endforeach()
foreach(name air-hockey blank pachinko pool)
    add_executable(check-example-${name} $<TARGET_OBJECTS:paddleball_replay>
        "${PROJECT_SOURCE_DIR}/docs/examples/${name}/main.cpp")
    target_link_libraries(check-example-${name} PRIVATE example-${name}-code
        paddleball_harness paddleball_checks_always_checks
        paddleball_checks_any_game_checks paddleball_checks_any_rate_checks
        paddleball_checks_any_solid_checks)
    paddleball_target(check-example-${name})
    paddleball_link_quickly(check-example-${name})
    add_test(NAME any-game/${name}
        COMMAND check-example-${name} --lesson any-game)
    set_tests_properties(any-game/${name} PROPERTIES
        FAIL_REGULAR_EXPRESSION "note  ")
endforeach()
function(expect_remark slug check)
    add_test(NAME any-game/${slug}
        COMMAND check-${lesson_of_${slug}} --lesson any-game)
    set_tests_properties(any-game/${slug} PROPERTIES
        PASS_REGULAR_EXPRESSION "note  ${check}.* passed, 0 failed")
endfunction()
expect_remark(paddle-overlap "no ball sticks")
expect_remark(speed-gain "no ball tunnels")
expect_remark(gravity "play does not depend")

add_subdirectory(breakout)
paddleball_add_python_test(flaws flaws_test.py)
paddleball_add_python_test(step-sizes step_sizes_test.py)
