#pragma once

#include <paddleball/core.hpp>
#include <paddleball/physics.hpp>

constexpr double paddle_gap = 24; // kept from the walls, so the ball fits

// These lie just outside the court, and reach past its corners.
inline void add_edges(pb::World& world) {
    world.add_wall({{400, -50}, {500, 50}}); // top
    world.add_wall({{400, 650}, {500, 50}}); // bottom
    world.add_goal({{-50, 300}, {50, 400}}); // left
    world.add_goal({{850, 300}, {50, 400}}); // right
}

inline pb::Entity add_paddle(pb::World& world, double x, pb::Control control) {
    const pb::Box box{{x, pb::court_center.y}, {8, 48}};
    const double top = paddle_gap + box.half_extents.y;
    return world.add_paddle(box, {.min = top,
                                  .max = pb::court_height - top,
                                  .control = control,
                                  .ai_predict = true});
}
