#include "run.hpp"

#include <paddleball/app/trace.hpp>

#include <functional>

inline namespace paddleball_checks {

namespace {

std::string listed(std::initializer_list<double> numbers) {
    std::string text;
    for (const double number : numbers) {
        text += pb::exact_text(number) + ',';
    }
    text.pop_back();
    return text;
}

// "@10-20", or nothing if it is in every frame.
template <class Held>
std::string frames_of(const Held& held) {
    if (held.first == 1 && held.last == Held().last) {
        return "";
    }
    return '@' + std::to_string(held.first) + '-' + std::to_string(held.last);
}

} // namespace

void Run::hold(pb::Action action) {
    auto& presses = options.presses;
    for (auto p = presses.rbegin(); p != presses.rend(); ++p) {
        if (p->action == action && p->last == now.number - 1) {
            p->last = now.number;
            return;
        }
        if (p - presses.rbegin() > static_cast<int>(pb::action_count)) {
            break;
        }
    }
    presses.push_back({action, now.number, now.number});
}

void Run::point_at(pb::Vec2 position) {
    auto& points = options.points;
    if (!points.empty() && points.back().position == position &&
        points.back().last == now.number - 1) {
        points.back().last = now.number;
    } else {
        points.push_back({position, now.number, now.number});
    }
}

std::string Run::flags() const {
    const pb::Options defaults;
    const pb::Setup& setup = options.start;
    std::string text;
    if (options.fps != defaults.fps) {
        text += " --fps " + listed({options.fps});
    }
    if (setup.seed != defaults.start.seed) {
        text += " --seed " + std::to_string(setup.seed);
    }
    if (setup.staged) {
        text +=
            " --ball " + listed({setup.ball_position.x, setup.ball_position.y,
                                 setup.ball_velocity.x, setup.ball_velocity.y});
    }
    if (!options.level_file.empty()) {
        text += " --level \"" + options.level_file + '"';
    }
    for (const pb::Press& press : options.presses) {
        text += " --press " + std::string(pb::action_name(press.action)) +
                frames_of(press);
    }
    for (const pb::Pointing& point : options.points) {
        text += " --point " + listed({point.position.x, point.position.y}) +
                frames_of(point);
    }
    return text.empty() ? text : text.substr(1);
}

std::vector<double> numbers_in(const pb::Frame& frame) {
    std::vector<double> all;
    const auto add = [&](const auto& item) {
        if constexpr (requires { item.velocity; }) {
            all.insert(all.end(),
                       {item.position.x, item.position.y, item.velocity.x,
                        item.velocity.y, item.radius});
        } else if constexpr (requires { item.box; }) {
            all.insert(all.end(),
                       {item.box.center.x, item.box.center.y,
                        item.box.half_extents.x, item.box.half_extents.y});
        } else if constexpr (requires { item.center; }) {
            all.insert(all.end(), {item.center.x, item.center.y});
        } else if constexpr (requires { item.left; }) {
            all.insert(all.end(), {1.0 * item.left, 1.0 * item.right});
        } else if constexpr (requires { item.value; }) {
            all.push_back(item.value);
        }
    };
    for (const pb::drawn::Item& item : frame.items) {
        std::visit(add, item);
    }
    return all;
}

std::string digest_of(const pb::Frame& frame) {
    std::size_t digest = 0;
    for (const double number : numbers_in(frame)) {
        digest = digest * 31 + std::hash<double>{}(number);
    }
    return frame.items.empty() ? "" : std::to_string(digest);
}

} // namespace paddleball_checks
