# Only what every lesson includes first, so that no missing #include is hidden.
paddleball_add_headers(lesson-headers <paddleball/core.hpp>)
paddleball_lesson_code(lesson-headers paddleball::core)

foreach(lesson IN LISTS PADDLEBALL_LESSONS)
    if(${lesson}_checks STREQUAL "none")
        add_subdirectory(${lesson}) # The prologue, which uses SFML directly.
    else()
        paddleball_add_game(lesson-${lesson}
            "${CMAKE_CURRENT_SOURCE_DIR}/${lesson}" ${lesson})
        paddleball_use_headers(lesson-${lesson}-code lesson-headers)
    endif()
endforeach()
