# The programs that the manual and the API reference quote.
foreach(name world arkanoid shooter)
    add_executable(example-${name} ${name}.cpp)
    target_link_libraries(example-${name} PRIVATE paddleball::physics)
    paddleball_target(example-${name})
endforeach()
target_link_libraries(example-arkanoid PRIVATE paddleball::backend)
target_link_libraries(example-shooter PRIVATE paddleball::backend)

# The games of docs/games.md, and the one that `course new` starts from. Their
# tests link all but main().
foreach(name air-hockey blank pachinko pool ricochet)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(example-${name}-code STATIC ${sources})
    target_link_libraries(example-${name}-code PUBLIC paddleball::physics)
    target_include_directories(example-${name}-code INTERFACE .)
    set_target_properties(example-${name}-code PROPERTIES UNITY_BUILD ON)
    paddleball_target(example-${name}-code)

    add_executable(example-${name} ${name}/main.cpp)
    target_link_libraries(example-${name} PRIVATE
        example-${name}-code paddleball::backend)
    paddleball_target(example-${name})
endforeach()
