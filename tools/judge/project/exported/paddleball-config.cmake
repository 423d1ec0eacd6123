# Lets find_package(paddleball) take the source in this folder. Only what the
# game links is built, and none of it is installed.
if("app" IN_LIST paddleball_FIND_COMPONENTS)
    set(PADDLEBALL_APP ON)
endif()
if(NOT TARGET paddleball::core)
    add_subdirectory("${CMAKE_CURRENT_LIST_DIR}" paddleball EXCLUDE_FROM_ALL)
endif()
