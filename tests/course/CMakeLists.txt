file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
     *_test.py)
foreach(file IN LISTS files)
    string(REPLACE _test.py "" name ${file})
    paddleball_add_python_test(course-${name} ${file})
endforeach()

if(PADDLEBALL_PYTHON) # The longest start first.
    set_tests_properties(course-walk course-exercises course-gradescope
        PROPERTIES COST 150)
endif()
