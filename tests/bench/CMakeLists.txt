add_executable(paddleball-bench main.cpp scenes.cpp with_paddleball.cpp)
target_link_libraries(paddleball-bench PRIVATE paddleball::physics)
paddleball_target(paddleball-bench)

# Box2D is only the yardstick. Its interface changed completely in version 3.
find_package(box2d 2.4 CONFIG QUIET)
if(box2d_FOUND AND box2d_VERSION VERSION_LESS 3)
    target_sources(paddleball-bench PRIVATE with_box2d.cpp)
    target_link_libraries(paddleball-bench PRIVATE box2d::box2d)
else()
    message(STATUS "No Box2D 2.4: paddleball-bench will time only our library")
    target_sources(paddleball-bench PRIVATE without_box2d.cpp)
endif()

paddleball_add_python_test(bench test_bench.py)
