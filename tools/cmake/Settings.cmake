# How every target of ours is compiled.

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    # The empty expression stops Visual Studio adding a folder per build type.
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin$<0:>")
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# C++20 and strict warnings. Fused multiply-add is off because it rounds
# differently, and the same game must give the same bits everywhere.
function(paddleball_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(MSVC)
        target_compile_options(${target} PRIVATE
            /W4 /permissive- /utf-8 /fp:precise /bigobj
            /D_CRT_SECURE_NO_WARNINGS # Or it objects to fopen and strerror.
            $<$<BOOL:${PADDLEBALL_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -Wold-style-cast -Wno-missing-field-initializers -ffp-contract=off
            $<$<BOOL:${PADDLEBALL_WERROR}>:-Werror>)
    endif()
endfunction()

# One layer of common/: paddleball_NAME, which users link as paddleball::NAME.
function(paddleball_library name)
    set(target paddleball_${name})
    add_library(${target} STATIC ${ARGN})
    add_library(paddleball::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(${target} PUBLIC
        "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
    paddleball_target(${target})
endfunction()

# Lets other people link these targets into a shared library or a plug-in.
# Without the option, g++ would then stop inlining one function into another.
function(paddleball_allow_in_shared_library)
    foreach(target IN LISTS ARGN)
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
        target_compile_options(${target} PRIVATE
            $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    endforeach()
endfunction()

# A small file spends most of its time on its headers. This compiles them once,
# as `name`, for targets with the same options to share by
# paddleball_use_headers.
function(paddleball_add_headers name)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

function(paddleball_use_headers target name)
    if(NOT MSVC)
        target_precompile_headers(${target} REUSE_FROM ${name})
    endif()
endfunction()
