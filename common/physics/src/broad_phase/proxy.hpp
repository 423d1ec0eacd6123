// What the broad phase knows of a collider.
#pragma once

#include "../shapes/shape.hpp"

namespace paddleball::detail {

// A box that the collider is sure to be inside. A slanted segment leaves two
// corners of its box empty, and a long one nearly all of it.
//
//        +-----------+
//        |       ,'  |
//        |- - -[,']- |   a slice
//        |  ,'       |
//        +-----------+
struct Proxy {
    Bounds bounds;
    Vec2 half_segment;

    bool is_slanted() const {
        return half_segment.x != 0 && half_segment.y != 0;
    }

    bool covers(const Proxy& other) const {
        return bounds.covers(other.bounds) &&
               half_segment == other.half_segment;
    }

    // Where a slanted one can be between two values of y, with room for
    // rounding.
    Bounds slice(double top, double bottom) const {
        const Vec2 center = bounds.box().center;
        const Vec2 half = bounds.box().half_extents;
        const Vec2 spare =
            well_around(bounds.high, bounds.low).box().half_extents;
        const Vec2 thickness = half - magnitudes(half_segment) + spare;
        const auto x_at = [&](double y) {
            const double share = (y - center.y) / half_segment.y;
            return center.x + half_segment.x * std::clamp(share, -1.0, 1.0);
        };
        const double a = x_at(top - thickness.y);
        const double b = x_at(bottom + thickness.y);
        return {
            {std::max(std::min(a, b) - thickness.x, bounds.low.x), top},
            {std::min(std::max(a, b) + thickness.x, bounds.high.x), bottom}};
    }
};

} // namespace paddleball::detail
