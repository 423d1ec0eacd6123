// For the exercises that show their answer with canvas.counter.
#pragma once

#include <checks.hpp>

inline namespace paddleball_checks {

inline void expect_count(std::string_view flags, std::string_view counter,
                         int wanted, std::string_view why) {
    const int value = play(flags).back().counter(counter);
    expect(value == wanted,
           say(why, " So \"", counter, "\" should be ", wanted, "."), "It was ",
           value, ".");
}

} // namespace paddleball_checks
