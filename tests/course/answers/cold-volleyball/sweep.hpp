#pragma once

#include <paddleball/core.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

// A ball that closes more slowly than this is only sliding past.
constexpr double least_closing = 1e-6; // units per second

struct Hit {
    double time;     // seconds from now
    pb::Vec2 normal; // one unit long, pointing out of what is hit
};

inline double dot(pb::Vec2 a, pb::Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// No hit at all comes after any hit.
inline bool is_before(std::optional<Hit> a, std::optional<Hit> b) {
    return a && (!b || a->time < b->time);
}

inline std::optional<Hit> earlier(std::optional<Hit> a, std::optional<Hit> b) {
    return is_before(b, a) ? b : a;
}

// Lesson 67's cushion: a flat surface, `gap` units from the ball's edge.
inline std::optional<Hit> sweep_flat(double gap, pb::Vec2 normal,
                                     pb::Vec2 velocity, double dt) {
    const double closing = -dot(velocity, normal);
    if (closing < least_closing || gap > closing * dt) {
        return std::nullopt;
    }
    return Hit{std::max(gap / closing, 0.0), normal};
}

// Lesson 69's peg. `offset` is the ball's centre less the circle's, and `reach`
// is their two radii together.
inline std::optional<Hit> sweep_circle(pb::Vec2 offset, double reach,
                                       pb::Vec2 velocity, double dt) {
    const double a = dot(velocity, velocity);
    const double b = dot(offset, velocity);
    const double c = dot(offset, offset) - reach * reach;
    const double discriminant = b * b - a * c;
    if (-b < least_closing * reach || discriminant <= 0) {
        return std::nullopt;
    }
    const double time = std::max((-b - std::sqrt(discriminant)) / a, 0.0);
    if (time > dt) {
        return std::nullopt;
    }
    const pb::Vec2 outward = offset + velocity * time;
    return Hit{time, outward / outward.length()};
}
