// Lets one rule serve vertical and horizontal paddles alike.
#pragma once

#include <paddleball/physics/components.hpp>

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

} // namespace paddleball::detail
