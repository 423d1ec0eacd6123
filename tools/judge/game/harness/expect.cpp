#include "expect.hpp"

#include "cases.hpp"
#include "replay.hpp"
#include "results.hpp"

#include <iomanip>
#include <sstream>

std::string in_words(double number) {
    std::ostringstream text;
    text << std::setprecision(10) << std::round(number * 100) / 100 + 0.0;
    return text.str();
}

std::string in_words(pb::Vec2 vector) {
    return say("(", vector.x, ", ", vector.y, ")");
}

void fail(std::string_view should, std::string_view did) {
    end_case(note_failed(should, did, latest_flags(), latest_steps()));
}
