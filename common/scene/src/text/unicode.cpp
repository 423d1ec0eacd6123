#include "text/unicode.hpp"

#include <array>
#include <cstdio>

namespace paddleball::detail {

namespace {

char32_t byte_at(std::string_view bytes, std::size_t i) {
    return static_cast<unsigned char>(bytes[i]);
}

// The first byte says how many follow, and each of those holds six bits.
void append_utf8(std::string& text, char32_t c) {
    constexpr std::array<char32_t, 4> first_byte{0x00, 0xC0, 0xE0, 0xF0};
    const int extra = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
    text += static_cast<char>(first_byte[extra] | (c >> (6 * extra)));
    for (int i = extra - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | ((c >> (6 * i)) & 0x3F));
    }
}

} // namespace

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t i) -> char32_t {
        if (i + 1 >= bytes.size()) {
            return 0;
        }
        return big_endian ? byte_at(bytes, i) << 8 | byte_at(bytes, i + 1)
                          : byte_at(bytes, i + 1) << 8 | byte_at(bytes, i);
    };
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 2) {
        char32_t c = unit_at(i);
        // A character past U+FFFF is a pair of units with ten bits in each.
        if ((c & 0xFC00) == 0xD800 && (unit_at(i + 2) & 0xFC00) == 0xDC00) {
            i += 2;
            c = 0x10000 + ((c & 0x3FF) << 10 | (unit_at(i) & 0x3FF));
        }
        append_utf8(text, c);
    }
    return text;
}

char32_t take_character(std::string_view& text) {
    const char32_t first = byte_at(text, 0);
    text.remove_prefix(1);
    if (first < 0xC2 || first > 0xF4) {
        return first;
    }
    const std::size_t extra = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
    char32_t c = first & (0x3FU >> extra);
    for (std::size_t i = 0; i < extra; ++i) {
        if (i >= text.size() || (byte_at(text, i) & 0xC0) != 0x80) {
            return first;
        }
        c = c << 6 | (byte_at(text, i) & 0x3F);
    }
    if (c < 0x80) {
        return first; // A long spelling of ASCII is not UTF-8.
    }
    text.remove_prefix(extra);
    return c;
}

std::string character_name(char32_t character) {
    if (character > ' ' && character <= '~') {
        return {'\'', static_cast<char>(character), '\''};
    }
    std::array<char, 16> name{};
    std::snprintf(name.data(), name.size(), "U+%04X",
                  static_cast<unsigned>(character));
    return name.data();
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') {
            c = static_cast<char>(c - 'A' + 'a');
        }
    }
    return lower;
}

} // namespace paddleball::detail
