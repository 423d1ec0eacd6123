foreach(lesson IN LISTS PADDLEBALL_LESSONS)
    set(folder "${CMAKE_CURRENT_SOURCE_DIR}/${lesson}")
    if(EXISTS "${folder}/CMakeLists.txt")
        add_subdirectory(${lesson}) # The prologue, which uses SFML directly.
    else()
        paddleball_add_game(lesson-${lesson} "${folder}" ${lesson})
    endif()
endforeach()
