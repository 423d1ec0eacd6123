#if __has_include(<catch2/catch_test_case_info.hpp>)
#include <catch2/catch_test_case_info.hpp>
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
using Listener = Catch::EventListenerBase;
#else
#define CATCH_CONFIG_EXTERNAL_INTERFACES
#include <catch2/catch.hpp>
using Listener = Catch::TestEventListenerBase;
#endif

#include "report.hpp"

#include "expect.hpp"
#include "replay.hpp"

#include <catch.hpp>

#include <iomanip>
#include <iostream>
#include <sstream>

namespace {

// An autopilot's key presses can run to thousands of characters.
constexpr std::size_t longest_command = 2000;

std::string explanation;

std::string wrapped(std::string_view sentence) {
    std::istringstream words{std::string(sentence)};
    std::string text;
    std::string line = "     ";
    for (std::string word; words >> word;) {
        if (line.size() + word.size() >= 80) {
            text += line + '\n';
            line = "     ";
        }
        line += ' ' + word;
    }
    return text + line + '\n';
}

class Printer : public Listener {
public:
    using Listener::Listener;

    void testCaseStarting(const Catch::TestCaseInfo& info) override {
        name_ = info.name;
        explanation = wrapped("The check itself broke; --verbose says how.");
        start_check(name_);
    }

    void testCaseEnded(const Catch::TestCaseStats& stats) override {
        if (stats.totals.assertions.allOk()) {
            ++report().passed;
            std::cout << "ok    " << name_ << std::endl;
        } else {
            ++report().failed;
            std::cout << "FAIL  " << name_ << '\n' << explanation << std::flush;
        }
    }

private:
    std::string name_;
};

} // namespace

CATCH_REGISTER_LISTENER(Printer)

Report& report() {
    static Report instance;
    return instance;
}

std::string in_words(double number) {
    std::ostringstream text;
    text << std::setprecision(10) << std::round(number * 100) / 100 + 0.0;
    return text.str();
}

std::string in_words(pb::Vec2 vector) {
    return say("(", vector.x, ", ", vector.y, ")");
}

void fail(std::string_view should, std::string_view did) {
    std::string flags = latest_flags();
    if (flags.size() > longest_command) {
        flags.erase(flags.rfind(" --", longest_command));
    }
    explanation = wrapped(should) + wrapped(did) +
                  "      Watch it:  " + report().watch_as +
                  (flags.empty() ? "" : " ") + flags + '\n';
    FAIL(explanation);
    std::abort(); // FAIL throws, which the compiler cannot know
}
