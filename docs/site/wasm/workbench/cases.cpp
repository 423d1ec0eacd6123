// What the check harness needs in the workbench, which has no Catch2, no CLI11
// and no way to catch an exception. A check that fails ends the program, and
// the page starts it again with PADDLEBALL_SKIP set to how many are done.
#include "catch.hpp"
#include "throwing.hpp"

#include <cases.hpp>
#include <expect.hpp>
#include <paddleball/app/flags.hpp>
#include <results.hpp>

#include <cstdio>
#include <cstdlib>
#include <cstring>

inline namespace paddleball_checks {

namespace {

struct Added {
    const char* name;
    const char* tags;
    void (*body)();
};

std::vector<Added>& added() {
    static std::vector<Added> cases;
    return cases;
}

bool is_checking = false;

} // namespace

bool add_case(const char* name, const char* tags, void (*body)()) {
    added().push_back({name, tags, body});
    return true;
}

std::vector<Case> all_cases() {
    std::vector<Case> cases;
    for (const Added& each : added()) {
        cases.push_back({each.name, each.tags});
    }
    return cases;
}

bool run_case(const Case& check, bool /*verbose*/) {
    static const char* const skip = std::getenv("PADDLEBALL_SKIP");
    static int skipped = 0;
    if (skip && skipped < pb::read_count(skip)) {
        ++skipped;
        return true;
    }
    is_checking = true;
    for (const Added& each : added()) {
        if (each.name == check.name) {
            each.body();
        }
    }
    return true;
}

// With only TEST_CASE to hand, a check has no assertions of Catch2's.
std::string failed_assertion(const Case& /*check*/) {
    return "";
}

void end_case(const std::string& /*why*/) {
    std::_Exit(1);
}

void end_with_exception(const char* what) {
    if (is_checking && std::strcmp(what, "std::bad_alloc") != 0) {
        fail_by_throwing(what);
    }
    std::fputs(what, stderr);
    std::abort();
}

} // namespace paddleball_checks

pb::Options pb::parse_options(const std::vector<std::string>& words,
                              Features features) {
    Options options;
    const std::string complaint =
        parse_plainly(words, shared_flags(options, features));
    if (!complaint.empty()) {
        std::string flags;
        for (const std::string& word : words) {
            flags += " " + word;
        }
        fail(say("The game should take the flags", flags, "."),
             complaint + "; --help lists them");
    }
    return options;
}
