// A JSON value, and how to say what is wrong with it.
#pragma once

#include "scene/json.hpp"

#include <paddleball/physics/components.hpp>

#include <stdexcept>

namespace paddleball::detail {

// Text from the file, in quotes, and safe to put in a one-line message.
std::string in_quotes(std::string_view text);

using Words = std::vector<std::string_view>;

// "a, b, c".
std::string listed(const Words& words);

struct Field {
    const Source& source;
    const Json& json;
    const std::string& owner; // Such as "entity 'ball': ", or empty.
    std::string path;         // Such as "ball.velocity"; empty for the owner.

    [[noreturn]] void refuse(const std::string& problem) const;
    // Passes on the World's refusal of something that was read from here.
    [[noreturn]] void refuse(const std::invalid_argument& error) const;
    void expect(Json::Type type, const char* wanted) const;

    // These are for an object. Each list is what a version of the format added.
    void allow_keys(const Words& in_1, const Words& in_2 = {},
                    const Words& in_3 = {}) const;
    std::optional<Field> find(std::string_view key) const;
    Field at(std::string_view key) const;

    // Reads `key` into `value`, which keeps its default if there is no key.
    template <class Value>
    void read_optional(std::string_view key, Value& value) const {
        if (const std::optional<Field> field = find(key)) {
            field->read(value);
        }
    }

    void read(bool& value) const;
    void read(double& value) const;
    void read(std::uint64_t& value) const;
    void read(Vec2& value) const;
    void read(Layers& value) const;
    void read(Axis& value) const;
    void read(ColliderKind& value) const;
    void read(Control& value) const;
    int integer(int low, int high) const;
    const std::string& text() const;

    // Which word it is, in any letter case, counting on from list to list.
    std::size_t word(const Words& in_1, const Words& in_2 = {},
                     const Words& in_3 = {}) const;
};

} // namespace paddleball::detail
