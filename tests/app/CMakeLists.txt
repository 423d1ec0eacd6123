add_executable(sample-game sample_game.cpp)
target_link_libraries(sample-game PRIVATE paddleball::backend)
paddleball_target(sample-game)
