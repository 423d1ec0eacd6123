/// @file
/// A rectangle whose sides follow the axes.
#pragma once

#include <paddleball/core/vec2.hpp>

namespace paddleball {

/// A rectangle, kept as its centre and the distance from there to its sides.
///
/// ```
///          top
///      +---------+ -+-
///      |         |  | half_extents.y
/// left |    +    | -+-
///      |  center | right
///      +---------+
///         bottom
/// ```
/// @ingroup core
struct Box {
    Vec2 center;       ///< The middle, in units.
    Vec2 half_extents; ///< Half the width and half the height, in units.

    /// The smallest x.
    constexpr double left() const { return center.x - half_extents.x; }

    /// The largest x.
    constexpr double right() const { return center.x + half_extents.x; }

    /// The smallest y, since y points down.
    constexpr double top() const { return center.y - half_extents.y; }

    /// The largest y.
    constexpr double bottom() const { return center.y + half_extents.y; }

    /// Exact equality of centre and size.
    constexpr bool operator==(const Box&) const = default;
};

} // namespace paddleball
