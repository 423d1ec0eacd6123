/// @file
/// A point or a direction in the plane.
#pragma once

#include <cmath>

/// All of the common library.
namespace paddleball {

/// A position in units, or a velocity in units per second. y points down.
/// @ingroup core
struct Vec2 {
    double x = 0; ///< Grows to the right.
    double y = 0; ///< Grows downward.

    /// The distance from the origin; for a velocity, the speed.
    double length() const { return std::sqrt(x * x + y * y); }

    /// False if either part is infinite or not a number.
    bool is_finite() const { return std::isfinite(x) && std::isfinite(y); }

    /// Exact equality of both parts.
    constexpr bool operator==(const Vec2&) const = default;

    /// The sum, part by part.
    constexpr Vec2 operator+(Vec2 v) const { return {x + v.x, y + v.y}; }

    /// The difference: the way from `v` to here.
    constexpr Vec2 operator-(Vec2 v) const { return {x - v.x, y - v.y}; }

    /// The opposite direction.
    constexpr Vec2 operator-() const { return {-x, -y}; }

    /// Both parts times `k`: a velocity times a time is a move.
    constexpr Vec2 operator*(double k) const { return {x * k, y * k}; }

    /// Both parts divided by `k`.
    constexpr Vec2 operator/(double k) const { return {x / k, y / k}; }

    /// Adds `v` in place.
    constexpr Vec2& operator+=(Vec2 v) { return *this = *this + v; }

    /// Subtracts `v` in place.
    constexpr Vec2& operator-=(Vec2 v) { return *this = *this - v; }

    /// Multiplies by `k` in place.
    constexpr Vec2& operator*=(double k) { return *this = *this * k; }

    /// Divides by `k` in place.
    constexpr Vec2& operator/=(double k) { return *this = *this / k; }
};

/// The same as `v * k`.
/// @ingroup core
constexpr Vec2 operator*(double k, Vec2 v) {
    return v * k;
}

} // namespace paddleball
