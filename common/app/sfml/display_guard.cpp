// Linked into the prologue, so that its listing can be nothing but SFML.
#include "display.hpp"

#include <cstdio>
#include <cstdlib>

namespace {

// The constructor of a global runs before main.
const struct DisplayGuard {
    DisplayGuard() {
        const std::string problem = paddleball::display_problem();
        if (!problem.empty()) {
            std::fprintf(stderr,
                         "error: %s; this lesson runs only in a window\n",
                         problem.c_str());
            std::exit(2);
        }
    }
} guard;

} // namespace
