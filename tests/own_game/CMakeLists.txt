function(paddleball_add_own_game_test name cost)
    paddleball_add_python_test(own-game-${name} ${ARGN})
    if(TEST own-game-${name})
        set_tests_properties(own-game-${name} PROPERTIES LABELS slow
            COST ${cost} ENVIRONMENT_MODIFICATION
            "PYTHONPATH=path_list_append:${PROJECT_SOURCE_DIR}/tests/course")
    endif()
endfunction()

paddleball_add_own_game_test(tools 100 lessons_test.Steps.test_tools)
paddleball_add_own_game_test(window 100 lessons_test.Steps.test_window)
paddleball_add_own_game_test(answers 40 answers_test.py)
paddleball_add_own_game_test(walk 50 walk_test.py)
paddleball_add_own_game_test(workspace 10 workspace_test.py)

if(PADDLEBALL_SECOND_SET) # See .ci/second-set.
    paddleball_add_own_game_test(libraries 100 lessons_test.OtherLibraries)
endif()
