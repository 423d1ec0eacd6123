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

// It has no branch, as balls go every way and a processor cannot guess which.
inline double sign(double value) {
    return int{value > 0} - int{value < 0};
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

// How far `a` goes in the direction of `b`, times the length of `b`. It is
// negative when they point apart: a velocity that heads into a normal, say.
inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// `v`, turned by a right angle.
inline Vec2 sideways(Vec2 v) {
    return {-v.y, v.x};
}

inline Vec2 magnitudes(Vec2 v) {
    return {std::abs(v.x), std::abs(v.y)};
}

// `v` with its part along `normal`, which has length 1, turned round.
inline Vec2 mirrored(Vec2 v, Vec2 normal) {
    return v - normal * (2 * dot(v, normal));
}

// Is each part -1, 0 or 1? A bounce off such a normal only flips signs, and so
// rounds nothing.
inline bool is_square(Vec2 normal) {
    return normal == Vec2{sign(normal.x), sign(normal.y)};
}

} // namespace paddleball::detail
