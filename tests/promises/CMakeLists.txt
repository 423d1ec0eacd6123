# What a release promised, in a folder named after its commit. Nothing in such
# a folder is ever edited: if one of these tests fails, mend the project.
paddleball_add_test(released-program
    SOURCES 487fcc0/program_test.cpp ccd128c/program_test.cpp
    LIBRARIES paddleball::core paddleball::physics paddleball::scene
              paddleball::app paddleball::balance)

foreach(target paddleball::backend paddleball_backend paddleball_core
        paddleball_physics paddleball_scene paddleball_app paddleball_web
        paddleball-lab paddleball-balance docs)
    if(NOT TARGET ${target})
        message(SEND_ERROR "The released target ${target} is gone")
    endif()
endforeach()

paddleball_add_python_test(released-files released_test.py)
paddleball_add_python_test(released-marking marking_test.py)
