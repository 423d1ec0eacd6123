// Questions about a World that change nothing in it.
#include <paddleball/physics/world.hpp>

#include "../contacts/ray.hpp"
#include "check.hpp"

namespace paddleball {

using namespace detail;

std::optional<RayHit> World::cast_ray(Vec2 origin, Vec2 direction,
                                      double max_distance,
                                      Layers ignores) const {
    const Check check("cast_ray");
    check.number("origin", origin);
    check.number("direction", direction);
    if (direction == Vec2{}) {
        check.refuse("direction", "must not be zero");
    }
    check.not_negative("max_distance", max_distance);
    check.layers("ignores", ignores);

    const Vec2 heading = with_length(direction, 1);
    const auto first = first_in_line(
        state().court, origin, heading, max_distance, [&](const Body& body) {
            return body.kind != ColliderKind::sensor && !body.is_broken() &&
                   !ignores.contains(body.layer);
        });
    if (!first) {
        return std::nullopt;
    }
    const Touch& touch = first->touch;
    return RayHit{first->body->entity, origin + heading * touch.time,
                  with_length(touch.normal, 1), touch.time};
}

std::vector<Entity> World::overlapping(const Box& box, Layers ignores) const {
    const Check check("overlapping");
    check.number("box.center", box.center);
    check.not_negative("box.half_extents", box.half_extents);
    check.layers("ignores", ignores);

    const State& world = state();
    const Shape area = hull_of(Ball{box.half_extents});
    std::vector<Entity> found;
    const auto consider = [&](const Body& body, Vec2 center) {
        if (Target(area, body.shape, center).swallows(box.center)) {
            found.push_back(body.entity);
        }
    };
    world.court.for_each_near(bounds_of(box), [&](const Body& body) {
        if (!body.is_broken() && !ignores.contains(body.layer)) {
            consider(body, body.center);
        }
    });
    for (const Flight& flight : world.balls.all) {
        consider(world.court.bodies[flight.entity.index],
                 flight.leg.at_time(world.court.now));
    }
    sort_oldest_first(world.court, found);
    return found;
}

} // namespace paddleball
