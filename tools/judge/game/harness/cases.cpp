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
    std::string filter = "\"";
    for (const char letter : check.name) {
        filter += std::strchr(",[]\"\\~", letter) ? "\\" : "";
        filter += letter;
    }
    filter += '"';
    const std::vector<const char*> words{"check", filter.c_str(), "--out",
                                         nowhere};
    return run_catch(verbose ? 2 : 4, words.data()) == 0;
}

void end_case(const std::string& why) {
    FAIL(why);
    std::abort(); // FAIL throws, which the compiler cannot know
}
