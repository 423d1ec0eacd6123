#if __has_include(<catch2/catch_test_case_info.hpp>)
#include <catch2/catch_test_case_info.hpp>
#include <catch2/interfaces/catch_interfaces_registry_hub.hpp>
#include <catch2/interfaces/catch_interfaces_testcase.hpp>
#include <catch2/internal/catch_test_case_registry_impl.hpp>
#else
#define CATCH_CONFIG_EXTERNAL_INTERFACES
#endif

#include "cases.hpp"

#include <catch.hpp>

#include <cstdlib>
#include <cstring>
#include <iostream>
#include <sstream>

inline namespace paddleball_checks {

namespace {

#ifdef _WIN32
constexpr const char* nowhere = "NUL";
#else
constexpr const char* nowhere = "/dev/null";
#endif

// Version 3 keeps each case's description behind a handle.
template <class Handle>
Case describe(const Handle& handle) {
    const Catch::TestCaseInfo& info = handle.getTestCaseInfo();
    return {info.name, info.tagsAsString()};
}

std::string filter_for(const Case& check) {
    std::string filter = "\"";
    for (const char letter : check.name) {
        filter += std::strchr(",[]\"\\~", letter) ? "\\" : "";
        filter += letter;
    }
    return filter + '"';
}

} // namespace

std::vector<Case> all_cases() {
    std::vector<Case> cases;
    for (const auto& handle :
         Catch::getRegistryHub().getTestCaseRegistry().getAllTests()) {
        cases.push_back(describe(handle));
    }
    return cases;
}

bool run_case(const Case& check, bool verbose) {
    const std::string filter = filter_for(check);
    const std::vector<const char*> words{"check", filter.c_str(), "--out",
                                         nowhere};
    return run_catch(verbose ? 2 : 4, words.data()) == 0;
}

std::string failed_assertion(const Case& check) {
    const std::string filter = filter_for(check);
    const std::vector<const char*> words{"check", filter.c_str(), "--reporter",
                                         "compact"};
    std::stringstream report;
    std::streambuf* const usual = std::cout.rdbuf(report.rdbuf());
    run_catch(4, words.data());
    std::cout.rdbuf(usual);
    for (std::string line; std::getline(report, line);) {
        const std::size_t failed = line.find(": failed: ");
        if (failed != std::string::npos) { // Leave out the file's folder.
            return line.substr(line.find_last_of("/\\", failed) + 1);
        }
    }
    return "It failed, and then passed when it was run again.";
}

void end_case(const std::string& why) {
    FAIL(why);
    std::abort(); // FAIL throws, which the compiler cannot know
}

} // namespace paddleball_checks
