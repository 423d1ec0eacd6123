# Plays the game on a web page. Only docs/site/wasm links it; other builds just
# know how to compile it, for the sake of editors and clang-tidy.
add_library(paddleball_web OBJECT EXCLUDE_FROM_ALL
    input.cpp output.cpp run_game.cpp)
target_link_libraries(paddleball_web PUBLIC paddleball::app)
paddleball_target(paddleball_web)
