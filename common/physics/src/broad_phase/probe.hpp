// A box in motion, and a quick test of what it may run into.
#pragma once

#include "../shapes/bounds.hpp"

namespace paddleball::detail {

// Scales a time down by more than it can have been rounded up.
inline constexpr double a_shade_less = 1 - 16 * epsilon;

struct Probe {
    Bounds start;
    Vec2 velocity;
    Vec2 pace{1 / velocity.x, 1 / velocity.y}; // In seconds per unit.

    // When it overlaps `target`, if that begins within `limit` seconds. This
    // is the slab test, made quick, and generous about rounding.
    std::optional<Interval> overlap(const Bounds& target, double limit) const {
        const Vec2 a = target.low - start.high;
        const Vec2 b = target.high - start.low;
        const Vec2 at_a{a.x * pace.x, a.y * pace.y};
        const Vec2 at_b{b.x * pace.x, b.y * pace.y};
        const double in =
            std::max(std::min(at_a.x, at_b.x), std::min(at_a.y, at_b.y));
        const double out =
            std::min(std::max(at_a.x, at_b.x), std::max(at_a.y, at_b.y));
        const double early = std::max(0.0, in) * a_shade_less;
        if (early > std::min(limit, out) || early == never) {
            return std::nullopt;
        }
        return Interval{early, out};
    }
};

} // namespace paddleball::detail
