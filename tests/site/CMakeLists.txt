# The launcher finds a Python that has the site's libraries.
if(PADDLEBALL_PYTHON)
    add_test(NAME site-generator
        COMMAND "${PADDLEBALL_PYTHON}"
            "${PROJECT_SOURCE_DIR}/tools/website/launch.py" -m unittest
            generator_test prose_test shots_test
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_property(TEST site-generator PROPERTY ENVIRONMENT
        "PYTHONPATH=${PROJECT_SOURCE_DIR}/tools" PYTHONUTF8=1)
    set_property(TEST site-generator PROPERTY SKIP_RETURN_CODE 77)
    paddleball_limit_times()
endif()

# These need the built site and a browser, so they are a target and no test.
# Debian's python3-selenium is for its own Python, which may not be the first.
find_program(PADDLEBALL_SELENIUM_PYTHON python3 HINTS /usr/bin
             DOC "A Python that has Selenium")
add_custom_target(site-tests)

add_custom_target(site-tests-modules
    COMMAND "${CMAKE_COMMAND}" -E env "PADDLEBALL_SITE=${PADDLEBALL_SITE}"
        npm test
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/docs/site" VERBATIM
    COMMENT "Testing the workbench's modules, under Node.js")
add_dependencies(site-tests-modules docs)
add_dependencies(site-tests site-tests-modules)

# A browser keeps little more than one core busy, so two halves run at once.
function(add_site_tests half)
    add_custom_target(site-tests-${half}
        COMMAND "${CMAKE_COMMAND}" -E env
            "PYTHONPATH=${PROJECT_SOURCE_DIR}/tools"
            "PADDLEBALL_BUILD=${PROJECT_BINARY_DIR}"
            "PADDLEBALL_SITE=${PADDLEBALL_SITE}"
            "${PADDLEBALL_SELENIUM_PYTHON}" -B -m unittest -v ${ARGN}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM
        COMMENT "Testing the site's ${half}")
    add_dependencies(site-tests-${half} docs test-physics-hash)
    add_dependencies(site-tests site-tests-${half})
endfunction()

add_site_tests(pages
    build_test links_test pages_test reading_test copy_test search_test
    compare_test compare_address_test players_test widgets_test guest_test
    sweep_test touch_test examples_test print_test access_test causes_test)
add_site_tests(workbench
    own_game_test
    journey_test editor_test keeping_test carrying_test fetching_test
    onward_test typing_test in_view_test wording_test
    running_test mishaps_test agreement_test)
