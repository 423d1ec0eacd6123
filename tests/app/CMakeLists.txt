paddleball_add_test(app
    SOURCES any_game_test.cpp drag_test.cpp flags_test.cpp input_test.cpp
        menu_test.cpp output_test.cpp retrace_test.cpp session_test.cpp
    LIBRARIES paddleball::app)

add_executable(sample-game sample_game.cpp)
target_link_libraries(sample-game PRIVATE paddleball::backend)
paddleball_target(sample-game)

paddleball_add_python_test(app-program test_program.py)
paddleball_add_python_test(app-window test_window.py)
if(TEST app-window AND NOT TARGET SFML::Audio)
    set_property(TEST app-window APPEND PROPERTY ENVIRONMENT PADDLEBALL_OPENAL=1)
endif()
