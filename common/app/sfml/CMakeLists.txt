# paddleball::backend defines run_game, and plays the game in an SFML window.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(paddleball_backend STATIC ${sources})
add_library(paddleball::backend ALIAS paddleball_backend)
target_link_libraries(paddleball_backend
    PUBLIC paddleball::app PRIVATE paddleball_sfml)
paddleball_target(paddleball_backend)
