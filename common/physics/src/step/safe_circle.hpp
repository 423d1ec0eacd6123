// A ball on the clock has a new leg at every tick, and so can make no use of
// its last cast. It remembers a circle instead, which holds no collider but the
// nearest. While it stays in there, only that one needs a test.
//
//          O     . - ~ - .
//              /   o->     \  O
//             :       O     :
//               ` - . _ . - '
#pragma once

#include "../court/flight.hpp"

namespace paddleball::detail {

struct SafeCircle {
    Vec2 center;
    double radius = 0;
    int slot = -1; // Of a static collider inside it, if there is one.

    // Is all that the ball could touch or be pinched by, until the tick, in it?
    bool holds(const Flight& flight) const {
        const double room = radius - reach_of(flight);
        const Vec2 from = flight.leg.origin - center;
        const Vec2 to = flight.leg.at_time(tick) - center;
        return std::max(dot(from, from), dot(to, to)) < room * std::abs(room);
    }

    bool nears_its_collider(const Court& court, const Flight& flight) const {
        if (slot < 0) {
            return false;
        }
        const Body& body = court.bodies[slot];
        const Vec2 move = magnitudes(flight.leg.motion) * tick;
        return body.shape.distance_to(flight.leg.origin - body.center) <=
                   reach_of(flight) + move.x + move.y &&
               flight.can_touch(body);
    }

    // Centres it a little ahead of the ball, and says whether it now holds it.
    bool redraw(const Court& court, const Flight& flight) {
        constexpr double most_ticks = 8;
        const double reach = reach_of(flight);
        const double wish =
            4 * reach + length(flight.leg.motion) * tick * most_ticks;
        if (wish > 64 * reach) {
            return false; // So fast a ball is quicker to cast.
        }
        *this = {flight.leg.at_time(2 * tick), wish};
        double nearest = wish;
        court.for_each_near(bounds_of({center, {wish, wish}}), [&](auto& body) {
            double distance = distance_to(court, body);
            if (distance < nearest && !body.is_kinematic()) {
                slot = static_cast<int>(body.entity.index);
                std::swap(distance, nearest);
            }
            radius = std::min(radius, distance);
        });
        return holds(flight);
    }

private:
    // From the ball's centre, with room for a tight gap and for rounding.
    static double reach_of(const Flight& flight) {
        const Ball& ball = flight.ball;
        const Vec2 at = magnitudes(flight.leg.origin);
        const double size =
            ball.radius > 0 ? ball.radius : length(ball.half_extents);
        return size * 1.1 + 4 * least_tight_gap +
               4 * spare_slacks * epsilon * (at.x + at.y);
    }

    // A kinematic collider may be anywhere in its fat box.
    double distance_to(const Court& court, const Body& body) const {
        if (body.is_kinematic()) {
            const Box fat = court.broad_phase.box_of(body.entity.index).box();
            return Shape{fat.half_extents}.distance_to(center - fat.center);
        }
        return body.is_broken() ? never
                                : body.shape.distance_to(center - body.center);
    }
};

} // namespace paddleball::detail
