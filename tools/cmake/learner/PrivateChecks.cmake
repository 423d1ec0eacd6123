# Adds the instructor's files in PRIVATE_CHECKS to the program `checks`.
file(TO_CMAKE_PATH "${PRIVATE_CHECKS}" folder)
file(GLOB private CONFIGURE_DEPENDS "${folder}/*.cpp")
add_library(private-checks OBJECT ${private})
target_link_libraries(private-checks PRIVATE
    ${${LESSON}_layers} paddleball::paddleball_harness ${CHECKS})
paddleball_target(private-checks)
if(NOT MSVC)
    target_compile_options(private-checks PRIVATE -O0)
endif()

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
    # They may define anything at file scope, and so may the learner. Joined
    # into one object that shows no name, they cannot be taken for each other.
    target_compile_options(private-checks PRIVATE
        $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
    add_custom_command(OUTPUT private.o
        COMMAND "${CMAKE_LINKER}" -r --force-group-allocation -o joined.o
                $<TARGET_OBJECTS:private-checks>
        COMMAND "${CMAKE_OBJCOPY}" --keep-global-symbol=main joined.o private.o
        DEPENDS private-checks $<TARGET_OBJECTS:private-checks>
        COMMAND_EXPAND_LISTS VERBATIM)
    target_sources(checks PRIVATE private.o)
else()
    target_link_libraries(checks PRIVATE private-checks)
endif()
