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

// Where the byte at `offset` is in decoded text.
TextPosition position_of(std::string_view text, std::size_t offset);

// Throws std::runtime_error("file: problem").
[[noreturn]] void refuse(std::string_view file, const std::string& problem);

// Throws std::runtime_error("file:line:column: problem").
[[noreturn]] void refuse(std::string_view file, TextPosition at,
                         const std::string& problem);

// The bytes of a file. One that is too big, or has no end, is refused.
std::string read_bytes(std::string_view path, std::size_t max_bytes);

// `bytes` as UTF-8, with no byte-order mark and with "\n" between lines.
// Bytes that are not UTF-8 are left as they are: they may be in a comment.
std::string decode_text(std::string_view bytes, std::string_view file,
                        std::size_t max_bytes);

} // namespace paddleball::detail
