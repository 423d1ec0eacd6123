// How a collider moves: a paddle during one step, or a glide during many.
#pragma once

#include "../shapes/bounds.hpp"
#include "../shapes/vectors.hpp"

#include <algorithm>

namespace paddleball::detail {

// Its centre waits at `from` until `begin`, moves at a steady `velocity` until
// `end`, and then rests at `to`.
struct Stroke {
    Vec2 from;
    Vec2 to;
    Vec2 velocity;
    double begin = 0;
    double end = 0;

    Vec2 position_at(double time) const {
        if (time >= end) {
            return to;
        }
        const Vec2 at = from + velocity * std::max(time - begin, 0.0);
        return {
            std::clamp(at.x, std::min(from.x, to.x), std::max(from.x, to.x)),
            std::clamp(at.y, std::min(from.y, to.y), std::max(from.y, to.y))};
    }

    Vec2 velocity_at(double time) const {
        return time >= begin && time < end ? velocity : Vec2{};
    }

    // When it next sets off or comes to rest.
    double next_change(double time) const {
        return begin > time ? begin : end > time ? end : never;
    }

    // Sixty steps of 1/60 s end a glide of a second, give or take rounding.
    bool is_over_by(double time) const {
        return end - time <= 1e-12 * (end - begin);
    }

    void stop_at(double time) {
        to = position_at(time);
        end = std::clamp(time, begin, end);
    }

    void delay(double seconds) {
        begin += seconds;
        end += seconds;
    }
};

inline Stroke standing_at(Vec2 center) {
    return {center, center};
}

// Heads along `axis` for `target` at `speed` between `begin` and `dt`, and
// never overshoots.
inline Stroke stroke_toward(Vec2 center, Axis axis, double target, double speed,
                            double begin, double dt) {
    Stroke stroke = standing_at(center);
    const double from = along(center, axis);
    if (target != from && speed != 0 && begin < dt) {
        const double velocity = sign(target - from) * speed;
        const double arrival = begin + std::abs(target - from) / speed;
        stroke.velocity = on_axis(velocity, axis);
        stroke.begin = begin;
        stroke.end = std::min(arrival, dt);
        along(stroke.to, axis) =
            dt >= arrival
                ? target
                : std::clamp(from + velocity * (dt - begin),
                             std::min(from, target), std::max(from, target));
    }
    return stroke;
}

} // namespace paddleball::detail
