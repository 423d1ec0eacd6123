// A check that reads the screen takes no notice of capitals.
#pragma once

#include <cctype>
#include <string>

inline namespace paddleball_checks {

inline std::string lower_case(std::string text) {
    for (char& c : text) {
        c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    }
    return text;
}

} // namespace paddleball_checks
