// How much room a ball has at an impact. pinch.cpp acts on the answers.
#pragma once

#include "../contacts/manifold.hpp"

namespace paddleball::detail {

// Each `normal` is a direction, of length 1, in which the ball may be pinched.
struct Clearance {
    const Court& court;
    const Flight& flight;
    const Manifold& manifold;
    double time = flight.leg.start;

    Vec2 velocity(const Body& body) const {
        return court.velocity_at(body, time);
    }

    double tight_gap(Vec2 normal) const {
        const Vec2 gap = flight.tight_gap();
        return length({gap.x * normal.x, gap.y * normal.y});
    }

    std::optional<Side> side(const Body& body, Vec2 normal, Vec2 motion) const {
        return target_at(court, flight, body, time)
            .side(manifold.position, normal, tight_gap(normal),
                  motion - velocity(body));
    }

    // Has it just hit a solid that faces this way, or the opposite?
    bool is_pressed(Vec2 normal) const {
        return manifold.hits.any([&](const Contact& hit) {
            return dot(hit.normal, sideways(normal)) == 0 &&
                   !hit.body->is_goal();
        });
    }

    bool is_pinched(Vec2 normal) const {
        if (!is_pressed(normal)) {
            return false;
        }
        // A gap that is only just ahead counts if the ball can go on into it.
        const Vec2 onward =
            is_pressed(sideways(normal)) ? Vec2{} : manifold.motion;
        double before = never;
        double after = never;
        for (const Body* body : manifold.neighbours) {
            if (const auto found = side(*body, normal, onward)) {
                double& gap =
                    dot(found->gap.normal, normal) > 0 ? before : after;
                gap = std::min(gap, found->gap.width);
            }
        }
        return before + after <= tight_gap(normal) + tolerance;
    }

    // How long one side is sure to stay as near as it is.
    double lasts(const Body& body, const Side& side, Vec2 normal,
                 Vec2 motion) const {
        double seconds = side.lasts;
        const double retreat = dot(motion - velocity(body), side.gap.normal);
        if (retreat > 0) {
            seconds = std::min(seconds, 2 * tight_gap(normal) / retreat);
        }
        if (court.is_moving(body)) {
            const Stroke& stroke = court.movers[body.mover].stroke;
            seconds = std::min(seconds, stroke.next_change(time) - time);
        }
        return seconds;
    }

    // Has a slide run into the tip of a very thin wedge?
    bool is_dead_end() const {
        const Vec2 motion = manifold.motion;
        return manifold.was_sliding &&
               manifold.hits.any([&](const Contact& hit) {
                   const double closing = -dot(motion, hit.normal);
                   return closing > 0 &&
                          closing < 2 * near_parallel * length(motion);
               });
    }

    // A paddle that drives the ball into a wedge would shoot it out like a
    // pip. It stops instead, and leaves the ball to bounce its own way out.
    bool wedges(const Contact& hit) const {
        constexpr double opposed = -0.5; // A wedge of 60 degrees or less.
        return hit.pushes() && manifold.neighbours.any([&](const Body* body) {
            const Gap gap =
                target_at(court, flight, *body, time).gap(manifold.position);
            return !(is_square(hit.normal) && is_square(gap.normal)) &&
                   dot(gap.normal, hit.normal) < opposed &&
                   gap.width <= tight_gap(gap.normal);
        });
    }
};

} // namespace paddleball::detail
