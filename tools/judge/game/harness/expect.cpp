#include "expect.hpp"

#include "cases.hpp"
#include "replay.hpp"
#include "results.hpp"

#include <iomanip>
#include <sstream>

inline namespace paddleball_checks {

std::string in_words(double number) {
    std::ostringstream text;
    text << std::setprecision(10) << std::round(number * 100) / 100 + 0.0;
    return text.str();
}

std::string in_words(pb::Vec2 vector) {
    return say("(", vector.x, ", ", vector.y, ")");
}

void fail(std::string_view should, std::string_view did) {
    end_case(note_failed(should, did, latest_run()));
}

void fail_by_throwing(std::string_view what) {
    fail("The game should not throw an exception.", say("It threw: ", what));
}

} // namespace paddleball_checks
