// How a check says what went wrong, in the game's terms.
#pragma once

#include <paddleball/core.hpp>

#include <string>
#include <string_view>

inline namespace paddleball_checks {

// Numbers as a person would say them: 46 or 37.5, never 4.6000001e1.
std::string in_words(double number);
std::string in_words(pb::Vec2 vector);
inline std::string in_words(std::string_view text) {
    return std::string(text);
}

// A mistake that would explain a failure. Give these to expect() last, as in
// likely(about(y, -wanted), "y has the wrong sign."). The first whose sign is
// seen gets a line of its own; with none, the report makes no guess.
struct Likely {
    bool is_seen;
    std::string_view cause;
};

inline Likely likely(bool is_seen, std::string_view cause) {
    return {is_seen, cause};
}

inline std::string in_words(Likely guess) {
    return guess.is_seen ? "\nLikely cause: " + std::string(guess.cause) : "";
}

// Joins text, numbers and vectors into one sentence.
template <class... Parts>
std::string say(const Parts&... parts) {
    return (in_words(parts) + ...);
}

// Ends the check with what the game should do, what it did, and the command
// that shows the latest play().
[[noreturn]] void fail(std::string_view should, std::string_view did);
[[noreturn]] void fail_by_throwing(std::string_view what);

// Fails unless `holds`. The parts of `did` are joined only then.
template <class... Parts>
void expect(bool holds, std::string_view should, const Parts&... did) {
    if (!holds) {
        fail(should, say(did...));
    }
}

// False for NaN, so that a broken number never passes.
inline bool about(double value, double wanted, double margin = 1e-3) {
    return std::abs(value - wanted) <= margin;
}

inline bool about(pb::Vec2 value, pb::Vec2 wanted, double margin = 1e-3) {
    return (value - wanted).length() <= margin;
}

} // namespace paddleball_checks
