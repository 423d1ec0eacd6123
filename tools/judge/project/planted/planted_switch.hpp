// Which bug is switched on in this run of a learner's tests.
#pragma once

#include <cstdlib>
#include <string_view>

inline bool planted(std::string_view bug) {
    static const char* const chosen = std::getenv("PLANTED_BUG");
    return chosen != nullptr && bug == chosen;
}
