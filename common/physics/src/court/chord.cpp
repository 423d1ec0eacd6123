#include "chord.hpp"

#include "../shapes/bounds.hpp"

#include <algorithm>

namespace paddleball::detail {

namespace {

// Drag alone never quite stops a ball. It stops with this many units to go.
constexpr double last_creep = 1e-7;

// What drag leaves, over some time. With z for the drag times that time:
struct Decay {
    double left = 1;   // Of a velocity, at the end: e^-z.
    double mean = 1;   // Of a velocity, on average: (1 - left) / z.
    double pull = 0.5; // Of a steady force's gain, on average: (1 - mean) / z.
};

// A Taylor series for a short enough time, and then that time doubled as often
// as it takes. std::exp differs in the last bit from one platform to the next.
Decay decay_of(double z) {
    int halvings = 0;
    for (; z > 1.0 / 64; z /= 2) {
        ++halvings;
    }
    Decay d{.pull = 0};
    for (const double term : {1.0 / 40320, 1.0 / 5040, 1.0 / 720, 1.0 / 120,
                              1.0 / 24, 1.0 / 6, 1.0 / 2}) {
        d.pull = term - z * d.pull;
    }
    d.mean = 1 - z * d.pull;
    d.left = 1 - z * d.mean;
    for (; halvings > 0; --halvings) {
        d = {d.left * d.left, d.mean * (1 + d.left) / 2,
             (d.pull * (1 + d.left) + d.mean) / 4};
    }
    return d;
}

// Friction is a steady force against the way that the ball is going, but it
// can only stop the ball, and never turn it round.
Chord with_friction(const Chord& free, const Forces& forces, double seconds,
                    const Decay& decay) {
    const double mean_speed = length(free.motion);
    if (mean_speed == 0) {
        return {free.first};
    }
    const Vec2 heading = free.motion / mean_speed;
    const bool falls_anyway = length(forces.gravity) > forces.friction;
    const double most =
        falls_anyway ? mean_speed / decay.pull * (1 - tolerance) : never;
    const Vec2 loss = heading * std::min(forces.friction * seconds, most);
    const Chord slowed{free.first, free.motion - loss * decay.pull,
                       free.last - loss * decay.mean};
    const double after = dot(slowed.last, heading);
    if (falls_anyway || after > tolerance * length(loss)) {
        return slowed;
    }
    const double before = std::max(dot(free.first, heading), 0.0);
    const double share =
        before > 0 ? before / (before - std::min(after, 0.0)) : 0;
    return {free.first, heading * std::min(before * share / 2, mean_speed)};
}

} // namespace

Chord slowed_chord(Vec2 velocity, const Forces& forces, double seconds) {
    if (forces.gravity == Vec2{} &&
        std::abs(velocity.x) + std::abs(velocity.y) <=
            last_creep * forces.drag) {
        return {};
    }
    const Decay decay =
        forces.drag > 0 ? decay_of(forces.drag * seconds) : Decay{};
    const Vec2 gain = forces.gravity * seconds;
    const Chord free{velocity, velocity * decay.mean + gain * decay.pull,
                     velocity * decay.left + gain * decay.mean};
    return forces.friction > 0 ? with_friction(free, forces, seconds, decay)
                               : free;
}

// Along a steady force, the square of the speed grows evenly with distance.
Vec2 Chord::velocity_on_leaving(double share) const {
    if (share == 0 || first == last) {
        return first;
    }
    const Vec2 force = with_length(last - first, 1);
    const double a = dot(first, force);
    const double b = dot(last, force);
    const double speed = std::sqrt(a * a * (1 - share) + b * b * share);
    return first + force * ((a + (b - a) * share < 0 ? -speed : speed) - a);
}

} // namespace paddleball::detail
