// The only file that includes nlohmann-json, which is slow to compile.
#include "scene/json.hpp"

#include "scene/cursor.hpp"
#include "scene/limits.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <istream>
#include <utility>

namespace paddleball::detail {

namespace {

using Type = Json::Type;
using Visit = std::function<void(const Json&)>;

// The library's own words, less its codes and its quotation of the input,
// which has no limit of length.
std::string syntax_problem(std::string_view what) {
    if (what.starts_with("[json.exception.out_of_range")) {
        return "this number is too large";
    }
    what.remove_prefix(std::min(what.find(" - "), what.size() - 3) + 3);
    what = what.substr(0, what.find("; last read"));
    if (what.find("UTF-8") != what.npos) {
        return "this text is not UTF-8; save the file as UTF-8";
    }
    if (what == "invalid literal") {
        what = "a word needs double quotes, and there are no comments";
    }
    const bool early_close = what.starts_with("unexpected '}'; expected str") ||
                             what.starts_with("unexpected ']'; expected '['");
    return "not valid JSON: " + std::string(what) +
           (early_close ? " (is there a comma after the last item?)" : "");
}

// Listens to the parser and builds values, with no recursion. Those that lie
// `item_depth` brackets deep are given to `visit`, if any, and not kept.
class Builder {
public:
    Builder(const Source& source, std::size_t start, std::size_t item_depth,
            Visit visit)
        : source_(source), cursor_(source, start), item_depth_(item_depth),
          visit_(std::move(visit)) {}

    Json read(bool to_the_end) {
        std::istream input(&cursor_);
        nlohmann::json::sax_parse(
            input, this, nlohmann::json::input_format_t::json, to_the_end);
        return std::move(top_);
    }

    bool null() { return add({}); }
    bool boolean(bool value) { return add({Type::boolean, value}); }
    bool number_integer(std::int64_t value) {
        return number_float(static_cast<double>(value), {});
    }
    bool number_unsigned(std::uint64_t value) {
        return add({Type::number, false, static_cast<double>(value), value});
    }
    bool number_float(double value, const std::string& /*text*/) {
        Json json{.type = Type::number, .number = value};
        // Some programs write every number with a point, as in 3.0.
        if (value >= 0 && value < 0x1p53 && value == std::floor(value)) {
            json.whole = static_cast<std::uint64_t>(value);
        }
        return add(std::move(json));
    }
    bool string(std::string& text) {
        return add({.type = Type::text, .text = std::move(text)});
    }
    bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool key(std::string& text) {
        key_ = std::move(text);
        key_offset_ = cursor_.take_token();
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(Type::object); }
    bool start_array(std::size_t /*size*/) { return open(Type::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const std::exception& error) {
        source_.refuse(cursor_.last_read(), syntax_problem(error.what()));
    }

private:
    void limit(std::size_t count, std::size_t most, const Json& json,
               const char* what) const {
        if (count > most) {
            source_.refuse(json.offset, "past the limit of " +
                                            std::to_string(most) + " " + what);
        }
    }

    void start(Json& json) {
        json.offset = cursor_.take_token();
        json.key = std::exchange(key_, {});
        json.key_offset = key_offset_;
        if (open_.size() < item_depth_) {
            items_ = 0;
            limit(++outer_values_, limits::values, json, "top-level values");
        } else if (open_.size() == item_depth_) {
            item_values_ = 1;
            limit(++items_, limits::items, json, "entities or commands");
        } else {
            limit(++item_values_, limits::values, json,
                  "values in one entity or command");
        }
    }

    bool finish(Json&& json) {
        if (open_.empty()) {
            top_ = std::move(json);
        } else if (open_.size() == item_depth_ && visit_) {
            visit_(json);
        } else if (open_.size() < item_depth_ || visit_) {
            open_.back().parts.push_back(std::move(json));
        }
        return true;
    }

    bool add(Json&& json) {
        start(json);
        return finish(std::move(json));
    }

    bool open(Type type) {
        Json json{type};
        start(json);
        open_.push_back(std::move(json));
        limit(open_.size(), limits::nesting, open_.back(), "nested brackets");
        return true;
    }

    bool close() {
        cursor_.take_token();
        Json json = std::move(open_.back());
        open_.pop_back();
        return finish(std::move(json));
    }

    const Source& source_;
    Cursor cursor_;
    std::size_t item_depth_;
    Visit visit_;

    std::vector<Json> open_; // Their closing brackets are still to come.
    Json top_;
    std::string key_;
    std::size_t key_offset_ = 0;
    std::size_t outer_values_ = 0;
    std::size_t items_ = 0;
    std::size_t item_values_ = 0;
};

} // namespace

Json read_outline(const Source& source) {
    return Builder(source, 0, 2, nullptr).read(true);
}

void for_each_item(const Source& source, const Json& list, const Visit& visit) {
    Builder(source, list.offset, 1, visit).read(false);
}

} // namespace paddleball::detail
