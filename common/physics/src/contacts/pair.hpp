// When two balls with a mass first touch.
#pragma once

#include "../court/balls.hpp"
#include "impact.hpp"

namespace paddleball::detail {

// Do two motions close along `normal`, which points from `b` to `a` and has
// length 1, by more than rounding could explain?
inline bool are_closing(Vec2 a, Vec2 b, Vec2 normal) {
    const Vec2 sizes = magnitudes(a) + magnitudes(b);
    return dot(b - a, normal) > tolerance + 64 * epsilon * (sizes.x + sizes.y);
}

// The time at which their legs bring them together, however far ahead. Two
// that overlap already touch at once, if they are getting closer. The answer
// has the same bits whichever is `a`.
inline double time_of_impact(const Flight& a, const Flight& b) {
    const double time = std::max(a.leg.start, b.leg.start);
    const Vec2 apart = a.leg.at_time(time) - b.leg.at_time(time);
    const Vec2 motion = a.leg.motion - b.leg.motion;
    const double reach = a.ball.radius + b.ball.radius;
    const double miss = dot(apart, sideways(motion)); // Times their speed.
    if (std::max(dot(apart, motion),
                 std::abs(miss) -
                     reach * (std::abs(motion.x) + std::abs(motion.y))) >= 0 ||
        !are_closing(a.leg.motion, b.leg.motion, with_length(apart, 1))) {
        return never;
    }

    // As for a circle in rounded_sweep.cpp, it works from how far the line of
    // the one passes from the centre of the other.
    const double speed = length(motion);
    const double ahead = -dot(apart, motion) / speed;
    const double aside = miss / speed;
    if (std::abs(aside) >= reach - tolerance) {
        return never;
    }
    const double half_chord = std::sqrt(reach * reach - aside * aside);
    return time + std::max(ahead - half_chord, 0.0) / speed;
}

// A ball's first impact with another by the time `end`, if it has one.
inline std::optional<Impact> first_pair(const Balls& balls, std::uint32_t place,
                                        double end) {
    const Flight& flight = balls.all[place];
    if (!flight.meets_balls()) {
        return std::nullopt;
    }
    Impact first{.time = never, .ball = place};
    balls.near.for_each_neighbour(place, [&](std::uint32_t other) {
        const Impact impact{.time = time_of_impact(flight, balls.all[other]),
                            .ball = place,
                            .other = other};
        if (impact.time <= end && impact.is_before(first)) {
            first = impact;
        }
    });
    return first.time <= end ? std::optional(first) : std::nullopt;
}

} // namespace paddleball::detail
