file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(paddleball-lab ${sources})
target_link_libraries(paddleball-lab PRIVATE
    paddleball::scene paddleball::backend)
paddleball_target(paddleball-lab)
