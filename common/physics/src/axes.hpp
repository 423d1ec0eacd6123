// Helpers for vectors, which let one rule serve both axes and any scale.
#pragma once

#include <paddleball/physics/components.hpp>

#include <cmath>

namespace paddleball::detail {

// The part of `v` in the direction of `axis`.
inline double& along(Vec2& v, Axis axis) {
    return axis == Axis::vertical ? v.y : v.x;
}

inline double along(const Vec2& v, Axis axis) {
    return axis == Axis::vertical ? v.y : v.x;
}

inline Axis other(Axis axis) {
    return axis == Axis::vertical ? Axis::horizontal : Axis::vertical;
}

// The part of `v` at right angles to `axis`.
inline double across(const Vec2& v, Axis axis) {
    return along(v, other(axis));
}

// A vector of `length` in the direction of `axis`.
inline Vec2 on_axis(double length, Axis axis) {
    return axis == Axis::vertical ? Vec2{0, length} : Vec2{length, 0};
}

inline double sign(double value) {
    if (value == 0) {
        return 0;
    }
    return value > 0 ? 1 : -1;
}

// Squaring a tiny number gives 0, so scale it up first. A power of two scales
// without rounding.
inline double length(Vec2 v) {
    const bool tiny = std::abs(v.x) + std::abs(v.y) < 0x1p-500;
    return tiny ? (v * 0x1p600).length() * 0x1p-600 : v.length();
}

// The same direction as `v`, which is not zero, at a new length.
inline Vec2 with_length(Vec2 v, double new_length) {
    return v / length(v) * new_length;
}

} // namespace paddleball::detail
