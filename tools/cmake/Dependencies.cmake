# Finds the course's dependencies, and names the package when one is missing.

function(paddleball_missing what apt dnf pacman brew vcpkg)
    message(FATAL_ERROR
        "${what} was not found. Install it with one of:\n"
        "  sudo apt install ${apt}\n"
        "  sudo dnf install ${dnf}\n"
        "  sudo pacman -S ${pacman}\n"
        "  brew install ${brew}\n"
        "  vcpkg install ${vcpkg}\n")
endfunction()

find_package(CLI11 CONFIG QUIET)
if(NOT CLI11_FOUND)
    paddleball_missing(CLI11 libcli11-dev cli11-devel cli11 cli11 cli11)
endif()

find_package(nlohmann_json 3 CONFIG QUIET)
if(NOT nlohmann_json_FOUND)
    paddleball_missing(nlohmann-json nlohmann-json3-dev json-devel
        nlohmann-json nlohmann-json nlohmann-json)
endif()

# SFML 3 renamed its components and targets; paddleball_sfml hides that.
add_library(paddleball_sfml INTERFACE)
find_package(SFML 3 CONFIG QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
    target_link_libraries(paddleball_sfml INTERFACE SFML::Graphics SFML::Audio)
else()
    find_package(SFML 2.5 CONFIG QUIET COMPONENTS graphics audio)
    if(NOT SFML_FOUND)
        paddleball_missing("SFML 2.5 or newer"
            libsfml-dev SFML-devel sfml sfml sfml)
    endif()
    target_link_libraries(paddleball_sfml INTERFACE sfml-graphics sfml-audio)
endif()

if(PADDLEBALL_TESTS)
    find_package(Catch2 CONFIG QUIET)
    if(NOT Catch2_FOUND)
        paddleball_missing(Catch2 catch2 catch-devel catch2 catch2 catch2)
    endif()
endif()
