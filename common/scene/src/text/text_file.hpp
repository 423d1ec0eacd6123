// Text as people's editors save it, for both level files and scene files.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace paddleball::detail {

// A place in a file as an editor shows it: counted from 1, in characters.
struct TextPosition {
    std::size_t line = 1;
    std::size_t column = 1;
};

// Throws std::runtime_error("file: problem").
[[noreturn]] void refuse(std::string_view file, const std::string& problem);

// Throws std::runtime_error("file:line:column: problem").
[[noreturn]] void refuse(std::string_view file, TextPosition at,
                         const std::string& problem);

// The bytes of a file. It stops soon after `max_bytes`, so that an endless one
// is refused by decode_text() like any other that is too big.
std::string read_bytes(std::string_view path, std::size_t max_bytes);

// `bytes` as UTF-8, with no byte-order mark and with "\n" between lines.
// Bytes that are not UTF-8 are left as they are: they may be in a comment.
std::string decode_text(std::string_view bytes, std::string_view file,
                        std::size_t max_bytes);

} // namespace paddleball::detail
