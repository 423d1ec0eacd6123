file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
paddleball_library(physics ${sources})
target_link_libraries(paddleball_physics PUBLIC paddleball::core)

# As one file it compiles several times as fast, and its small functions are
# inlined into one another. g++ rations that by the file, so raise the ration.
set_target_properties(paddleball_physics PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(paddleball_physics PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=150>)
