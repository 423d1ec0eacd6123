# How a folder of lesson source becomes a program.
include(Course)

# Linking is a fifth of the wait after an edit, and gold takes a quarter of the
# usual linker's time. A linker that the user chose is left alone.
function(paddleball_link_quickly target)
    if(NOT MSVC AND NOT CMAKE_EXE_LINKER_FLAGS MATCHES "-fuse-ld")
        include(CheckLinkerFlag)
        check_linker_flag(CXX -fuse-ld=gold PADDLEBALL_HAS_GOLD)
        if(PADDLEBALL_HAS_GOLD)
            target_link_options(${target} PRIVATE -fuse-ld=gold)
        endif()
    endif()
endfunction()

# For a game that uses SFML itself, and looks for its pictures beside it.
function(paddleball_own_window name folder)
    target_link_libraries(${name}-code PUBLIC paddleball_sfml)
    target_link_libraries(${name} PRIVATE paddleball_display_guard)
    file(GLOB pictures RELATIVE "${folder}" "${folder}/*.png")
    foreach(picture IN LISTS pictures)
        configure_file("${folder}/${picture}"
            "${PROJECT_BINARY_DIR}/bin/${picture}" COPYONLY)
    endforeach()
endfunction()

# How a lesson's code is compiled. Any further arguments are its layers.
function(paddleball_lesson_code target)
    target_link_libraries(${target} PUBLIC ${ARGN})
    paddleball_target(${target})
    if(NOT MSVC) # A lesson is rebuilt far more often than it is short of time.
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
endfunction()

# Compiles the source in `folder` as it would be at `lesson`, into the program
# `name`. The objects, `name`-code, can also be linked with the lesson checks.
# Any further arguments are the files, if they are not just the folder's *.cpp.
function(paddleball_add_game name folder lesson)
    set(sources ${ARGN})
    if(NOT sources)
        file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    endif()
    if(${lesson}_project)
        list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
    endif()
    add_library(${name}-code OBJECT ${sources})
    paddleball_lesson_code(${name}-code ${${lesson}_layers})

    add_executable(${name})
    target_link_libraries(${name} PRIVATE ${name}-code)
    if(${lesson}_project AND NOT paddleball::app IN_LIST ${lesson}_layers)
        paddleball_own_window(${name} "${folder}")
    else()
        target_link_libraries(${name} PRIVATE paddleball::backend)
    endif()
    paddleball_link_quickly(${name})
endfunction()
