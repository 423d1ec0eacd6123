file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
     *_test.py)
foreach(file IN LISTS files)
    string(REPLACE _test.py "" name ${file})
    paddleball_add_python_test(judge-${name} ${file})
    if(TEST judge-${name})
        set_property(TEST judge-${name} PROPERTY ENVIRONMENT_MODIFICATION
            "PYTHONPATH=path_list_append:${PROJECT_SOURCE_DIR}/tests/course")
    endif()
endforeach()
