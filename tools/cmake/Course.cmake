# The shape of the course, from the lessons' folders and lessons/course.json.
# tools/curriculum reads the same file, and is stricter about it.
#
#   PADDLEBALL_LESSONS    every folder, in order, such as 05-some-slug
#   lesson_of_SLUG        the folder with that slug
#   FOLDER_slug           and likewise _checks, _steps_back, _project, and
#                         _layers (targets)
#   FOLDER_follows        the folder of the lesson that it follows, if any
#   FOLDER_next           the first that follows it, if any

get_filename_component(lessons "${CMAKE_CURRENT_LIST_DIR}/../../lessons"
                       ABSOLUTE)
file(GLOB PADDLEBALL_LESSONS CONFIGURE_DEPENDS RELATIVE "${lessons}"
     "${lessons}/[0-9][0-9]-*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
             "${lessons}/course.json")
file(READ "${lessons}/course.json" shape)
string(REGEX REPLACE "^[^{]+" "" shape "${shape}") # A byte-order mark.
string(JSON shape ERROR_VARIABLE problem GET "${shape}" lessons)
if(problem)
    message(FATAL_ERROR "lessons/course.json: ${problem}")
endif()

set(follows "")
foreach(lesson IN LISTS PADDLEBALL_LESSONS)
    string(SUBSTRING ${lesson} 3 -1 slug)
    foreach(key follows layers checks steps_back project) # Absent is false.
        string(JSON ${lesson}_${key} ERROR_VARIABLE absent
               GET "${shape}" ${slug} ${key})
    endforeach()
    if(${lesson}_follows)
        set(follows "${lesson_of_${${lesson}_follows}}")
        if(NOT follows)
            message(FATAL_ERROR "lessons/course.json: \"${slug}\" follows "
                "\"${${lesson}_follows}\", which is not an earlier lesson")
        endif()
    endif()
    if(${lesson}_layers)
        string(REGEX MATCHALL "[a-z]+" ${lesson}_layers "${${lesson}_layers}")
        list(TRANSFORM ${lesson}_layers PREPEND paddleball::)
    else()
        set(${lesson}_layers ${${follows}_layers})
    endif()
    if(${lesson}_project MATCHES "NOTFOUND$")
        set(${lesson}_project ${${follows}_project})
    endif()
    if(NOT ${follows}_next)
        set(${follows}_next ${lesson})
    endif()
    set(${lesson}_slug ${slug})
    set(${lesson}_follows "${follows}")
    set(lesson_of_${slug} ${lesson})
    set(follows ${lesson})
    string(JSON shape REMOVE "${shape}" ${slug})
endforeach()

string(JSON stray ERROR_VARIABLE absent MEMBER "${shape}" 0)
if(stray)
    message(FATAL_ERROR "lessons/course.json: \"${stray}\" has no folder")
endif()

# A learner's own game is built as if for a lesson in docs/examples/blank.
set(blank_layers paddleball::app paddleball::physics paddleball::scene)

# Writes the rows of the check harness's table of lessons.
function(paddleball_list_lessons file)
    set(rows "")
    foreach(lesson IN LISTS PADDLEBALL_LESSONS)
        string(COMPARE EQUAL "${${lesson}_checks}" afresh afresh)
        string(APPEND rows "{\"${lesson}\", \"${${lesson}_slug}\", "
            "\"${${${lesson}_follows}_slug}\", ${afresh} == 1},\n")
    endforeach()
    file(CONFIGURE OUTPUT "${file}" CONTENT "${rows}")
endfunction()
