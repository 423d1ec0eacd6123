// All that the harness asks of Catch2.
#pragma once

#include <string>
#include <vector>

struct Case {
    std::string name;
    std::string tags; // such as "[wall-bounce][until-push-out]"

    bool has(const std::string& tag) const {
        return tags.find('[' + tag + ']') != std::string::npos;
    }
};

// In the order in which each file declares them.
std::vector<Case> all_cases();

// True if it passes. With `verbose`, Catch2 prints its own report as well.
bool run_case(const Case& check, bool verbose);

// Leaves the case that is running, as failed.
[[noreturn]] void end_case(const std::string& why);
