# The site's WebAssembly: a project of its own, since it needs another compiler.
# The `docs` target configures it with emcmake. Modules land in bin/.
cmake_minimum_required(VERSION 3.22)
project(paddleball_wasm LANGUAGES CXX)

get_filename_component(root "${PROJECT_SOURCE_DIR}/../../.." ABSOLUTE)
set(CMAKE_BUILD_TYPE MinSizeRel)
set(CMAKE_CXX_FLAGS_MINSIZEREL "-DNDEBUG")
add_compile_options(-Oz)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)

list(APPEND CMAKE_MODULE_PATH "${root}/tools/cmake")
include(Settings)
foreach(layer core physics scene app)
    add_subdirectory("${root}/common/${layer}" ${layer} EXCLUDE_FROM_ALL)
endforeach()

# Half of the compiler's time would go on these, so it reads them only once.
target_precompile_headers(paddleball_core PRIVATE
    <algorithm> <array> <cmath> <deque> <functional> <optional> <stdexcept>
    <string> <variant> <vector>)
foreach(layer physics scene app web)
    target_precompile_headers(paddleball_${layer} REUSE_FROM paddleball_core)
endforeach()

# A bare module needs only the linker, which takes a tenth of the time of
# Emscripten's later passes. docs/site/js/wasm.js supplies what it imports.
add_link_options(-O0 --oformat=bare -Wno-experimental
    -sSTANDALONE_WASM -sASSERTIONS=0
    -sALLOW_MEMORY_GROWTH -sERROR_ON_UNDEFINED_SYMBOLS=0
    -Wl,--strip-all -Wl,--compress-relocations)

function(add_module name)
    add_executable(${name} ${ARGN})
    target_include_directories(${name} PRIVATE "${root}/common/app/web")
    target_link_libraries(${name} PRIVATE paddleball::app paddleball::scene)
    target_precompile_headers(${name} REUSE_FROM paddleball_core)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
    paddleball_target(${name})
endfunction()

add_module(sweep sweep.cpp)
target_link_options(sweep PRIVATE --no-entry)

file(GLOB games CONFIGURE_DEPENDS "${root}/lessons/[0-9][0-9]-*/game.cpp")
foreach(game IN LISTS games)
    get_filename_component(folder "${game}" DIRECTORY)
    get_filename_component(lesson "${folder}" NAME)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_module(lesson-${lesson} ${sources})
    target_link_libraries(lesson-${lesson} PRIVATE paddleball_web)
endforeach()

# Not part of the site: tests/site compares its hash with the native one.
add_module(seeded-game "${root}/tests/physics/seeded_game.cpp")
