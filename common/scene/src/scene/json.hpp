// JSON, read one entity at a time. A tree of a whole large scene would take
// many times the memory of the world that it describes.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace paddleball::detail {

inline constexpr int newest_version = 3;

// The decoded text of a file.
struct Source {
    std::string_view file;
    std::string text;
    int version = 1; // Of the format, once that has been read.

    // Throws, with the line and column of the byte at `offset`.
    [[noreturn]] void refuse(std::size_t offset,
                             const std::string& problem) const;
};

// Unlike nlohmann::json, this knows its place and keeps a repeated key.
struct Json {
    enum class Type { null, boolean, number, text, list, object };

    Type type = Type::null;
    bool boolean = false;
    double number = 0;
    std::optional<std::uint64_t> whole; // Exact, even where `number` is not.
    std::string text;
    std::vector<Json> parts; // A list's items or an object's members.

    std::string key;            // Of a member.
    std::size_t key_offset = 0; // Where its key starts.
    std::size_t offset = 0;     // Where the value starts.
};

// Checks the syntax and the limits of all of `source`, and returns its top
// value with that value's members. Their own parts are left out.
Json read_outline(const Source& source);

// Reads in full each item of a list from the outline.
void for_each_item(const Source& source, const Json& list,
                   const std::function<void(const Json&)>& visit);

} // namespace paddleball::detail
