// Prints the checks' results for a learner, in place of Catch2's own report.
#pragma once

#include <string>

struct Report {
    std::string watch_as = "./course run mine";
    int passed = 0;
    int failed = 0;
};

Report& report();
