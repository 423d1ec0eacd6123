#include "flag_values.hpp"

#include "words.hpp"

#include <algorithm>

namespace paddleball {

namespace {

// "5", or "10-20". Frames count from 1.
std::optional<FrameRange> read_range(std::string_view text) {
    const std::vector<std::string_view> ends = split(text, '-');
    const FrameRange range{read_count(ends.front()).value_or(0),
                           read_count(ends.back()).value_or(0)};
    if (ends.size() > 2 || range.first < 1 || range.last < range.first) {
        return std::nullopt;
    }
    return range;
}

// What follows the "@" in `text`. With no "@", it is every frame.
std::optional<FrameRange> read_when(std::string_view text) {
    const std::size_t at = text.find('@');
    if (at == std::string_view::npos) {
        return FrameRange{1, std::numeric_limits<int>::max()};
    }
    return read_range(text.substr(at + 1));
}

bool is_near_court(Vec2 place) {
    return std::abs(place.x) <= 10'000 && std::abs(place.y) <= 10'000;
}

} // namespace

bool read_fps(std::string_view text, Options& options) {
    options.fps = read_number(text).value_or(0);
    return options.fps >= 0.001 && options.fps <= 1'000'000;
}

bool read_seed(std::string_view text, Options& options) {
    const auto seed = read_big_count(text);
    options.start.seed = seed.value_or(0);
    return seed.has_value();
}

bool read_ball(std::string_view text, Options& options) {
    const std::vector<double> numbers = read_numbers(text);
    if (numbers.size() != 4) {
        return false;
    }
    options.start.ball_position = {numbers[0], numbers[1]};
    options.start.ball_velocity = {numbers[2], numbers[3]};
    options.start.staged = true;
    return true;
}

bool read_press(std::string_view text, Options& options) {
    const std::optional<Job> control = control_named(split(text, '@')[0]);
    const Action* action = control ? std::get_if<Action>(&*control) : nullptr;
    const std::optional<FrameRange> when = read_when(text);
    if (action == nullptr || !when) {
        return false;
    }
    options.presses.push_back({*action, when->first, when->last});
    return true;
}

bool read_point(std::string_view text, Options& options) {
    const std::vector<double> xy = read_numbers(split(text, '@')[0]);
    const std::optional<FrameRange> when = read_when(text);
    if (xy.size() != 2 || !is_near_court({xy[0], xy[1]}) || !when) {
        return false;
    }
    options.points.push_back({{xy[0], xy[1]}, when->first, when->last});
    return true;
}

bool read_frames(std::string_view text, Options& options) {
    options.frames = read_count(text);
    return options.frames.has_value();
}

// Which names are good depends on the game, so the Trace judges them.
bool read_columns(std::string_view text, Options& options) {
    const std::vector<std::string_view> names = split(text, ',');
    options.trace = true;
    options.traced.columns = {names.begin(), names.end()};
    return std::count(names.begin(), names.end(), "") == 0;
}

bool read_rows(std::string_view text, Options& options) {
    options.trace = true;
    options.traced.rows.clear();
    options.traced.last_row = false;
    for (const std::string_view part : split(text, ',')) {
        if (const std::optional<FrameRange> range = read_range(part)) {
            options.traced.rows.push_back(*range);
        } else if (part == "last") {
            options.traced.last_row = true;
        } else {
            return false;
        }
    }
    return true;
}

// Insisting on the ending keeps a slip from overwriting game.cpp.
bool read_picture(std::string_view text, Options& options) {
    options.picture = text;
    options.headless = true;
    return text.ends_with(".svg") || text.ends_with(".SVG");
}

bool read_zoom(std::string_view text, Options& options) {
    const std::vector<double> numbers = read_numbers(text);
    if (numbers.size() != 3) {
        return false;
    }
    const Zoom zoom{{numbers[0], numbers[1]}, numbers[2]};
    options.zoom = zoom;
    return is_near_court(zoom.center) && zoom.width >= 10 &&
           zoom.width <= 10'000;
}

bool read_trail(std::string_view text, Options& options) {
    options.trail = read_count(text).value_or(-1);
    return options.trail >= 0 && options.trail <= 1000;
}

bool read_bind(std::string_view text, Options& options) {
    const std::vector<std::string_view> parts = split(text, '=');
    const std::optional<Job> control = control_named(parts[0]);
    return parts.size() == 2 && control &&
           options.bindings.bind(*control, parts[1]);
}

bool read_level(std::string_view text, Options& options) {
    options.level_file = text;
    return !text.empty();
}

} // namespace paddleball
