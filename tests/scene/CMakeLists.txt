file(GLOB sources CONFIGURE_DEPENDS *.cpp)
paddleball_add_test(scene SOURCES ${sources} LIBRARIES paddleball::scene)
