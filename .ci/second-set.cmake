# Keeps second-set quick. It is read before our targets exist, so it waits.

function(make_second_set_quick)
    # The tests spend their time in these, which repay a little optimising.
    foreach(name core physics replay)
        target_compile_options(paddleball_${name} PRIVATE -O1)
    endforeach()

    # It has many files, which would each spend longest on the same headers.
    target_precompile_headers(paddleball_app PRIVATE
        <algorithm> <cmath> <functional> <optional> <string> <variant> <vector>)
endfunction()

cmake_language(DEFER CALL make_second_set_quick)
