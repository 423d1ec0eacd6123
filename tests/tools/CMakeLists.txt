paddleball_add_python_test(collision-bugs test_collision_bugs.py)
paddleball_add_python_test(lab test_lab.py)
paddleball_add_python_test(balance test_balance.py)
paddleball_add_python_test(lab-version-2 test_lab_version_2.py)
paddleball_add_python_test(lab-version-3 test_lab_version_3.py)

file(GLOB games CONFIGURE_DEPENDS games/*.cpp)
paddleball_add_test(example-games SOURCES ${games} LIBRARIES
    example-air-hockey-code example-pachinko-code example-pool-code
    example-ricochet-code)
paddleball_add_python_test(example-games-staged test_example_games.py)
