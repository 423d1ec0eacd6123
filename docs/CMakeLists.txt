# The `docs` target, which docs/site.md describes. It looks for its tools when
# it is built, so installing them later needs no new configure.
set(PADDLEBALL_SITE "${PROJECT_SOURCE_DIR}/build/site" CACHE PATH
    "Where the docs target writes the site")
set(PADDLEBALL_SITE_PLAYERS all CACHE STRING
    "Games to compile for the web: all, none, or some with commas between")
set(PADDLEBALL_SITE_CLONE "" CACHE STRING
    "An address for git clone, which the site then shows")
set(PADDLEBALL_DOXYGEN doxygen CACHE STRING "The Doxygen program")
set(PADDLEBALL_DOXYGEN_THEME "" CACHE PATH
    "The folder of doxygen-awesome.css, if it is in no usual place")

find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND)
    add_custom_target(docs
        COMMAND "${CMAKE_COMMAND}" -E echo "The site needs the packages"
            "python3 (3.9 or newer), doxygen, doxygen-awesome-css, graphviz"
            "clang-19, lld-19 and npm. Install them, and configure again."
        COMMAND "${CMAKE_COMMAND}" -E false
        VERBATIM)
    return()
endif()

set(website "${Python3_EXECUTABLE}" -B website/launch.py -m website
    "--build=${PROJECT_BINARY_DIR}" "--output=${PADDLEBALL_SITE}"
    "--players=${PADDLEBALL_SITE_PLAYERS}" "--cmake=${CMAKE_COMMAND}"
    "--clone=${PADDLEBALL_SITE_CLONE}"
    "--compiler=${CMAKE_CXX_COMPILER}"
    "--doxygen=${PADDLEBALL_DOXYGEN}" "--theme=${PADDLEBALL_DOXYGEN_THEME}")

# On its own, so that a missing tool is reported before the lessons are built.
add_custom_target(docs-tools COMMAND ${website} --check
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tools" VERBATIM)
add_custom_target(docs COMMAND ${website}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tools" VERBATIM USES_TERMINAL
    COMMENT "Building the site")
add_dependencies(docs docs-tools)

# The lessons draw their own pictures.
foreach(lesson IN LISTS PADDLEBALL_LESSONS)
    if(TARGET lesson-${lesson}-code AND NOT ${lesson}_project)
        add_dependencies(docs lesson-${lesson})
    endif()
endforeach()
