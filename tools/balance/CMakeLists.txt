# The measuring is a library, so that tests can rank a game's difficulties.
paddleball_library(balance measure.cpp)
target_link_libraries(paddleball_balance PUBLIC paddleball::physics)

add_executable(paddleball-balance main.cpp request.cpp report.cpp)
target_link_libraries(paddleball-balance PRIVATE
    paddleball::balance paddleball::app)
paddleball_target(paddleball-balance)
