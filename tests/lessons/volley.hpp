// The true flight of Part 8's ball, which its checks share. It is one formula,
// so a shot can be worked backwards from the place where it should touch.
#pragma once

#include <checks.hpp>

#include <algorithm>
#include <numbers>

inline namespace paddleball_checks {
namespace volley {

using pb::Action;
using pb::Vec2;

constexpr Vec2 fall{0, 900};
constexpr double one_tick = 1.0 / 120;
constexpr double lying_y = 544; // of a ball on the sand

inline double along(Vec2 v, Vec2 direction) {
    return v.x * direction.x + v.y * direction.y;
}

// One unit long, and turned clockwise from straight up.
inline Vec2 leaning(double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {std::sin(angle), -std::cos(angle)};
}

struct Flight {
    Vec2 position;
    Vec2 velocity;

    // If it meets nothing. `t` may be negative.
    Flight after(double t) const {
        if (!reached("drag")) {
            return {position + velocity * t + fall * (t * t / 2),
                    velocity + fall * t};
        }
        const Vec2 terminal = fall / 0.2;
        const Vec2 excess = velocity - terminal;
        const double left = std::exp(-0.2 * t);
        return {position + terminal * t + excess * ((1 - left) / 0.2),
                terminal + excess * left};
    }

    // The same, but leaving along `normal` at this speed.
    Flight leaving(Vec2 normal, double speed) const {
        return {position,
                velocity + normal * (speed - along(velocity, normal))};
    }

    pb::Options staged(double seconds, double fps = 60) const {
        pb::Options options;
        options.start = {1, position, velocity, true};
        options.frames = static_cast<int>(std::lround(seconds * fps));
        options.fps = fps;
        return options;
    }
};

// So high that it troubles nobody for two seconds.
constexpr Flight out_of_the_way{{100, -2000}, {0, 0}};

inline pb::Options pressing(pb::Options options, Action action, int first = 1,
                            int last = pb::Press().last) {
    options.presses.push_back({action, first, last});
    return options;
}

struct Margin {
    double position;
    double velocity;
};

// Drag may be taken at either end of a tick, so it leaves more room.
inline Margin usual_margin() {
    return reached("drag") ? Margin{1.5, 4} : Margin{0.1, 0.5};
}

inline bool matches(const Moment& moment, const Flight& wanted,
                    Margin margin = usual_margin()) {
    return about(moment.position(), wanted.position, margin.position) &&
           about(moment.velocity(), wanted.velocity, margin.velocity);
}

inline std::string compared(const Moment& moment, const Flight& wanted) {
    return say("After frame ", moment.number, " it was at ", moment.position(),
               " with velocity ", moment.velocity(), ", and not at ",
               wanted.position, " with velocity ", wanted.velocity, ".");
}

// The centre of the player in that half.
inline Vec2 player(const Moment& moment, Side side) {
    for (const auto& circle : moment.frame.all<pb::drawn::Circle>()) {
        if (about(circle.radius, 40) &&
            (circle.center.x < 400) == (side == Side::left)) {
            return circle.center;
        }
    }
    fail("Each half should have a player: a circle of radius 40, such as "
         "draw_player draws.",
         say("In frame ", moment.number, " there was none on the ",
             side == Side::left ? "left." : "right."));
}

inline Vec2 blue(const Moment& moment) {
    return player(moment, Side::left);
}

inline Vec2 orange(const Moment& moment) {
    return player(moment, Side::right);
}

// Blue, `t` seconds into a jump from where it starts.
inline Vec2 jumping(double t) {
    return {200, 520 - 450 * t + 450 * t * t};
}

inline const Moment* first_sound(const Replay& replay) {
    return first_moment(replay, [](auto& m) { return !m.sounds.empty(); });
}

} // namespace volley
} // namespace paddleball_checks
