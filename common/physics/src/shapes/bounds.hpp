// A box kept as its edges, which is what collision tests compare.
#pragma once

#include <paddleball/physics/sweep.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace paddleball::detail {

inline constexpr double never = std::numeric_limits<double>::infinity();
inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

// The tolerance for comparing two coordinates. Beyond a million units doubles
// are too coarse for the usual one, so there it grows with them.
inline double slack(double a, double b) {
    return std::max(tolerance,
                    4 * epsilon * std::max(std::abs(a), std::abs(b)));
}

struct Bounds {
    Vec2 low;
    Vec2 high;

    Box box() const { return {(low + high) / 2, (high - low) / 2}; }

    // Growing a target by the ball's size turns the ball into a point.
    Bounds grown(Vec2 by) const { return {low - by, high + by}; }

    Bounds joined(const Bounds& b) const {
        return {{std::min(low.x, b.low.x), std::min(low.y, b.low.y)},
                {std::max(high.x, b.high.x), std::max(high.y, b.high.y)}};
    }

    // One comparison, since a processor cannot guess which of four will fail.
    bool meets(const Bounds& b) const {
        return std::max(std::max(low.x - b.high.x, b.low.x - high.x),
                        std::max(low.y - b.high.y, b.low.y - high.y)) <= 0;
    }

    bool covers(const Bounds& b) const {
        return low.x <= b.low.x && b.high.x <= high.x && low.y <= b.low.y &&
               b.high.y <= high.y;
    }

    // What is left under a skin one tolerance thick. A point in the skin is
    // only touching; a point in the core is inside.
    Bounds core(Vec2 seen_from) const {
        const Vec2 middle = (low + high) / 2;
        return {{std::min(low.x + slack(low.x, seen_from.x), middle.x),
                 std::min(low.y + slack(low.y, seen_from.y), middle.y)},
                {std::max(high.x - slack(high.x, seen_from.x), middle.x),
                 std::max(high.y - slack(high.y, seen_from.y), middle.y)}};
    }

    bool swallows(Vec2 point) const {
        const auto holds = [point](const Bounds& b) {
            return b.low.x < point.x && point.x < b.high.x &&
                   b.low.y < point.y && point.y < b.high.y;
        };
        return holds(*this) && holds(core(point));
    }
};

inline Bounds bounds_of(const Box& box) {
    return {box.center - box.half_extents, box.center + box.half_extents};
}

// Everywhere that counts as being at `point`, having come from `origin`.
inline Bounds around(Vec2 point, Vec2 origin) {
    return bounds_of(
        {point, {slack(point.x, origin.x), slack(point.y, origin.y)}});
}

// The same with plenty to spare, for searches that must miss nothing.
inline constexpr int spare_slacks = 256;

inline Bounds well_around(Vec2 point, Vec2 origin) {
    const Vec2 slacks{slack(point.x, origin.x), slack(point.y, origin.y)};
    return bounds_of({point, slacks * spare_slacks});
}

// The first touch of a moving point on `target`, however far ahead.
std::optional<Hit> ray_cast(Vec2 origin, Vec2 velocity, const Bounds& target);

} // namespace paddleball::detail
