file(GLOB sources CONFIGURE_DEPENDS *.cpp)
paddleball_add_test(core SOURCES ${sources} LIBRARIES paddleball::core)
