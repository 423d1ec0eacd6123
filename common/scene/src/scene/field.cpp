#include "scene/field.hpp"

#include "text/text_file.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <array>

namespace paddleball::detail {

using Type = Json::Type;

namespace {

// In any letter case. If it is not there, that is the number of `words`.
std::size_t place_of(std::string_view word, const Words& words) {
    const std::string wanted = lower_case(word);
    const auto matches = [&](auto each) { return lower_case(each) == wanted; };
    return std::find_if(words.begin(), words.end(), matches) - words.begin();
}

// The words that a file may use, and those that it is too old for.
struct Vocabulary {
    int version;
    std::array<const Words*, newest_version> added; // By each version.

    Words allowed() const {
        Words words;
        for (int i = 0; i < version; ++i) {
            words.insert(words.end(), added[i]->begin(), added[i]->end());
        }
        return words;
    }

    // The end of a message about a word that is not allowed.
    std::string advice(std::string_view word) const {
        for (int i = version; i < newest_version; ++i) {
            if (place_of(word, *added[i]) < added[i]->size()) {
                return "; " + in_quotes(word) +
                       " needs \"version\": " + std::to_string(i + 1);
            }
        }
        return "";
    }
};

} // namespace

void Source::refuse(std::size_t offset, const std::string& problem) const {
    detail::refuse(file, position_of(text, offset), problem);
}

std::string in_quotes(std::string_view text) {
    constexpr int most_characters = 60;
    std::string quoted = "'";
    for (int i = 0; i < most_characters && !text.empty(); ++i) {
        const std::string_view rest = text;
        if (const char32_t c = take_character(text); is_control(c)) {
            quoted += '<' + character_name(c) + '>';
        } else {
            quoted += rest.substr(0, rest.size() - text.size());
        }
    }
    return quoted + (text.empty() ? "'" : "...'");
}

std::string listed(const Words& words) {
    std::string list;
    for (const std::string_view word : words) {
        list.append(list.empty() ? "" : ", ").append(word);
    }
    return list;
}

void Field::refuse(const std::string& problem) const {
    source.refuse(json.offset,
                  owner + path + (path.empty() ? "" : " ") + problem);
}

// The World starts with the name of its own function, as in "add: ...".
void Field::refuse(const std::invalid_argument& error) const {
    const std::string problem = error.what();
    refuse(problem.substr(problem.find(' ') + 1));
}

void Field::expect(Type type, const char* wanted) const {
    if (json.type != type) {
        const bool is_text = json.type == Type::text;
        refuse(std::string("must be ") + wanted +
               (is_text ? ", not the text " + in_quotes(json.text) : ""));
    }
}

void Field::allow_keys(const Words& in_1, const Words& in_2,
                       const Words& in_3) const {
    expect(Type::object, "an object, in { }");
    const Vocabulary vocabulary{source.version, {&in_1, &in_2, &in_3}};
    const Words keys = vocabulary.allowed();
    std::vector<bool> seen(keys.size());
    for (const Json& member : json.parts) {
        const std::size_t which =
            std::find(keys.begin(), keys.end(), member.key) - keys.begin();
        if (which < keys.size() && !seen[which]) {
            seen[which] = true;
            continue;
        }
        const std::string key =
            in_quotes(member.key) + (path.empty() ? "" : " in " + path);
        if (which < keys.size()) {
            source.refuse(member.key_offset, owner + "repeated key " + key);
        }
        source.refuse(member.key_offset, owner + "unknown key " + key +
                                             "; the keys are " + listed(keys) +
                                             vocabulary.advice(member.key));
    }
}

std::optional<Field> Field::find(std::string_view key) const {
    for (const Json& member : json.parts) {
        if (member.key == key) {
            return Field{source, member, owner,
                         path.empty() ? member.key : path + '.' + member.key};
        }
    }
    return std::nullopt;
}

Field Field::at(std::string_view key) const {
    std::optional<Field> field = find(key);
    if (!field) {
        refuse("needs the key " + in_quotes(key));
    }
    return std::move(*field);
}

int Field::integer(int low, int high) const {
    expect(Type::number, "a number");
    const double value = json.number;
    if (value != std::floor(value) || value < low || value > high) {
        refuse("must be a whole number from " + std::to_string(low) + " to " +
               std::to_string(high));
    }
    return static_cast<int>(value);
}

const std::string& Field::text() const {
    expect(Type::text, "text, in double quotes");
    return json.text;
}

std::size_t Field::word(const Words& in_1, const Words& in_2,
                        const Words& in_3) const {
    const Vocabulary vocabulary{source.version, {&in_1, &in_2, &in_3}};
    const Words words = vocabulary.allowed();
    const std::size_t place = place_of(text(), words);
    if (place == words.size()) {
        refuse("is " + in_quotes(text()) + ", but must be one of " +
               listed(words) + vocabulary.advice(text()));
    }
    return place;
}

} // namespace paddleball::detail
