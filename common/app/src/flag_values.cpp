#include "flag_values.hpp"

#include <paddleball/app/flags.hpp>

#include <charconv>
#include <cstdlib>

namespace paddleball {

namespace {

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (true) {
        const std::size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos) {
            return parts;
        }
        text.remove_prefix(end + 1);
    }
}

template <class Integer>
std::optional<Integer> read_digits(std::string_view text) {
    Integer value = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc() || result.ptr != end || text[0] == '-') {
        return std::nullopt;
    }
    return value;
}

// Numbers between commas, or none at all if any of them is bad.
std::vector<double> read_numbers(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view part : split(text, ',')) {
        const std::optional<double> number = read_number(part);
        if (!number) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace

std::optional<double> read_number(std::string_view text) {
    // strtod alone would also take "nan", "inf" and hexadecimal.
    if (text.find_first_not_of("0123456789+-.eE ") != std::string_view::npos) {
        return std::nullopt;
    }
    const std::string copy(text);
    char* end = nullptr;
    const double number = std::strtod(copy.c_str(), &end);
    if (copy.empty() || *end != '\0' || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::optional<int> read_count(std::string_view text) {
    return read_digits<int>(text);
}

bool read_fps(std::string_view text, Options& options) {
    options.fps = read_number(text).value_or(0);
    return options.fps >= 0.001 && options.fps <= 1'000'000;
}

bool read_seed(std::string_view text, Options& options) {
    const auto seed = read_digits<std::uint64_t>(text);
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
    const std::vector<std::string_view> parts = split(text, '@');
    const std::optional<Job> control = control_named(parts[0]);
    const Action* action = control ? std::get_if<Action>(&*control) : nullptr;
    if (action == nullptr || parts.size() > 2) {
        return false;
    }
    Press press{*action};
    if (parts.size() == 2) {
        const std::vector<std::string_view> range = split(parts[1], '-');
        press.first = read_count(range.front()).value_or(0);
        press.last = read_count(range.back()).value_or(0);
        if (range.size() > 2 || press.first < 1 || press.last < press.first) {
            return false;
        }
    }
    options.presses.push_back(press);
    return true;
}

bool read_frames(std::string_view text, Options& options) {
    options.frames = read_count(text);
    return options.frames.has_value();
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
    return std::abs(zoom.center.x) <= 10'000 &&
           std::abs(zoom.center.y) <= 10'000 && zoom.width >= 10 &&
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
