# A learner's code is built by a small project of its own, learner/, so that
# nothing they write can break this build or make it configure again. This
# file hands that project our compiled libraries and our settings.

# Adds `target`, and each target of ours that it links, to the list `shared`.
function(paddleball_share target)
    if(NOT TARGET ${target})
        return()
    endif()
    get_target_property(imported ${target} IMPORTED)
    get_target_property(real ${target} ALIASED_TARGET)
    if(real)
        set(target ${real})
    endif()
    if(imported OR target IN_LIST shared)
        return()
    endif()
    list(APPEND shared ${target})
    get_target_property(links ${target} INTERFACE_LINK_LIBRARIES)
    string(REGEX MATCHALL "paddleball[a-z0-9_:-]+" links "${links}")
    foreach(link IN LISTS links)
        paddleball_share(${link})
    endforeach()
    set(shared ${shared} PARENT_SCOPE)
endfunction()

set(shared "")
paddleball_share(paddleball_harness)
set(linked_by_checks ${shared})
foreach(target paddleball_checks paddleball::backend paddleball::physics
        paddleball::scene)
    paddleball_share(${target})
endforeach()
export(TARGETS ${shared} NAMESPACE paddleball::
       FILE "${PROJECT_BINARY_DIR}/learner/targets.cmake")

if(PADDLEBALL_TESTS)
    file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/learner/first-$<CONFIG>.cmake"
         CONTENT "set(first [==[$<TARGET_OBJECTS:paddleball_replay>]==])\n")
endif()

# The lines of a script for `cmake -C` that hands on these settings.
function(paddleball_hand_on result type)
    set(lines "")
    foreach(name IN LISTS ARGN)
        if(NOT "${${name}}" STREQUAL "")
            string(APPEND lines
                "set(${name} [==[${${name}}]==] CACHE ${type} \"\")\n")
        endif()
    endforeach()
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# A search for the other version of SFML would forget SFML_DIR, but not this.
set(SFML_ROOT "${SFML_DIR}")
set(paddleball_DIR "${PROJECT_BINARY_DIR}")
set(libraries CMAKE_TOOLCHAIN_FILE CMAKE_PREFIX_PATH VCPKG_INSTALLED_DIR
    VCPKG_TARGET_TRIPLET SFML_ROOT SFML_STATIC_LIBRARIES CLI11_DIR
    nlohmann_json_DIR Catch2_DIR)
# From lesson 52 on, a learner configures their own build with this one.
paddleball_hand_on(settings STRING paddleball_DIR ${libraries})
file(WRITE "${PROJECT_BINARY_DIR}/libraries.cmake"
     "# Where the course's own build found its libraries.\n${settings}")

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
paddleball_hand_on(settings INTERNAL ${libraries} SFML_DIR CMAKE_GENERATOR
    CMAKE_MAKE_PROGRAM CMAKE_BUILD_TYPE CMAKE_CXX_COMPILER
    CMAKE_CXX_COMPILER_LAUNCHER CMAKE_CXX_FLAGS CMAKE_CXX_FLAGS_${build_type}
    CMAKE_EXE_LINKER_FLAGS PADDLEBALL_TESTS)
file(WRITE "${PROJECT_BINARY_DIR}/learner/settings.cmake" "${settings}")

# These stand in for what an installation has beside paddleball-config.cmake. A
# learner's own CMakeLists.txt can then find this build, given paddleball_DIR.
file(CONFIGURE OUTPUT paddleball-app.cmake CONTENT "")
file(CONFIGURE OUTPUT paddleball-targets.cmake CONTENT
     [[include("${CMAKE_CURRENT_LIST_DIR}/learner/targets.cmake")]] @ONLY)

# Building this one brings only the files above up to date.
add_custom_target(learner-settings)

# learner-NN-slug-game and learner-NN-slug-checks build what those link, apart
# from the files of checks, which tools/judge picks.
foreach(lesson IN LISTS PADDLEBALL_LESSONS ITEMS blank)
    set(layers ${${lesson}_layers})
    add_custom_target(learner-${lesson}-game)
    if(paddleball::app IN_LIST layers OR NOT ${lesson}_project)
        add_dependencies(learner-${lesson}-game ${layers} paddleball::backend)
    else()
        add_dependencies(learner-${lesson}-game paddleball::core)
    endif()
    if(PADDLEBALL_TESTS AND ${lesson}_project)
        add_custom_target(learner-${lesson}-checks)
        add_dependencies(learner-${lesson}-checks learner-${lesson}-game
            own-game-harness)
    elseif(PADDLEBALL_TESTS)
        add_custom_target(learner-${lesson}-checks)
        add_dependencies(learner-${lesson}-checks ${layers}
            ${linked_by_checks})
    endif()
endforeach()
