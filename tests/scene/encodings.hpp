// The ways in which an editor may save one text.
#pragma once

#include <string>
#include <vector>

inline std::string replaced(const std::string& text, const std::string& from,
                            const std::string& to) {
    std::string result;
    std::size_t start = 0;
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, start)) {
        result.append(text, start, at - start).append(to);
        start = at + from.size();
    }
    return result.append(text, start);
}

inline std::string utf16(const std::u16string& text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

inline std::vector<std::string> saved_every_way(const std::string& ascii) {
    std::vector<std::string> files;
    for (const char* line_end : {"\n", "\r\n", "\r"}) {
        const std::string text = replaced(ascii, "\n", line_end);
        const std::u16string wide(text.begin(), text.end());
        files.push_back(text);
        files.push_back("\xEF\xBB\xBF" + text);
        for (const bool big_endian : {false, true}) {
            files.push_back(utf16(wide, big_endian));
            files.push_back(utf16(u"\uFEFF" + wide, big_endian));
        }
    }
    return files;
}
