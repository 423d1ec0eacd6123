file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
paddleball_library(core ${sources})
