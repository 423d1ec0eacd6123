file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
     *_test.py)
foreach(file IN LISTS files)
    string(REPLACE _test.py "" name ${file})
    paddleball_add_python_test(judge-${name} ${file})
endforeach()
