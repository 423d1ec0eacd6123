// The little Unicode that the readers need. The standard library's converters
// are deprecated, and iconv is not on every system.
#pragma once

#include <string>
#include <string_view>

namespace paddleball::detail {

// UTF-16 bytes, as UTF-8. An odd one at the end becomes a zero.
std::string from_utf16(std::string_view bytes, bool big_endian);

// Removes the first character from `text`, which must not be empty. A byte
// that is not UTF-8 counts as one character, as it does in Latin-1.
char32_t take_character(std::string_view& text);

// True for a tab, a line end, an escape and their like.
constexpr bool is_control(char32_t c) {
    return c < 0x20 || (c >= 0x7F && c < 0xA0);
}

// A character as an error shows it: 'Q', or U+200B if it may be invisible.
std::string character_name(char32_t character);

// `text` with A to Z turned into a to z, whatever the locale.
std::string lower_case(std::string_view text);

} // namespace paddleball::detail
