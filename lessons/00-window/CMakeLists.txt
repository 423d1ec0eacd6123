# The prologue is plain SFML, whose version 3 changed the interface.
if(TARGET SFML::Graphics)
    add_executable(lesson-00-window sfml3.cpp)
else()
    add_executable(lesson-00-window sfml2.cpp)
endif()
target_link_libraries(lesson-00-window PRIVATE
    paddleball_sfml paddleball_display_guard)
paddleball_target(lesson-00-window)
