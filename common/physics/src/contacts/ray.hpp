// The first collider on a straight line.
#pragma once

#include "../court/court.hpp"
#include "../shapes/target.hpp"

namespace paddleball::detail {

struct RayContact {
    const Body* body = nullptr;
    Touch touch;
};

// A ray is a speck wide, so that it cannot slip along a seam. From a point on
// an outline it would then start inside; so it takes a step back first.
inline std::optional<Touch> touch_of_ray(const Body& body, Vec2 origin,
                                         Vec2 velocity) {
    const Target target(speck, body.shape, body.center);
    if (!target.swallows(origin)) {
        return target.touch(origin, velocity);
    }
    const Target outline({}, body.shape, body.center);
    std::optional<Touch> touch = outline.touch(origin, velocity);
    if (!touch && !outline.swallows(origin) &&
        outline.reaches(origin, origin)) {
        const Vec2 back = with_length(velocity, 1000 * least_size);
        touch = target.touch(origin - back, velocity);
        if (touch) {
            touch->time = 0;
        }
    }
    return touch;
}

// Of the colliders that are wanted(body), as they stood when the step began,
// the first that a point would touch within `limit` seconds. In a dead heat a
// face outranks a corner, and then the older collider is first.
template <class Wanted>
std::optional<RayContact> first_in_line(const Court& court, Vec2 origin,
                                        Vec2 velocity, double limit,
                                        Wanted wanted) {
    if (velocity == Vec2{}) {
        return std::nullopt;
    }
    const double instant = tolerance / length(velocity);
    const auto is_before = [&](const RayContact& a, const RayContact& b) {
        if (std::abs(a.touch.time - b.touch.time) > instant) {
            return a.touch.time < b.touch.time;
        }
        return a.touch.corner != b.touch.corner ? b.touch.corner
                                                : a.body->born < b.body->born;
    };

    std::optional<RayContact> first;
    const Probe probe{well_around(origin, origin), velocity};
    court.broad_phase.follow(probe, limit, [&](std::uint32_t slot, Interval) {
        const Body& body = court.bodies[slot];
        if (!wanted(body)) {
            return;
        }
        const std::optional<Touch> touch = touch_of_ray(body, origin, velocity);
        if (touch && touch->time <= limit &&
            (!first || is_before({&body, *touch}, *first))) {
            first = {&body, *touch};
            limit = std::min(limit, touch->time + instant);
        }
    });
    return first;
}

} // namespace paddleball::detail
