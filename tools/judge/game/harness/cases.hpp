// All that the harness asks of Catch2.
#pragma once

#include <string>
#include <vector>

inline namespace paddleball_checks {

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

// What Catch2 says of a case that failed by a CHECK or a REQUIRE of its own.
std::string failed_assertion(const Case& check);

// Leaves the case that is running, as failed.
[[noreturn]] void end_case(const std::string& why);

} // namespace paddleball_checks
