#pragma once

#include <paddleball/core.hpp>
#include <paddleball/physics.hpp>

// The frame leaves room for exactly fourteen bricks, side by side.
constexpr pb::Box left_wall{{18, 318}, {18, 282}};
constexpr pb::Box right_wall{{782, 318}, {18, 282}};
constexpr pb::Box top_wall{{400, 18}, {400, 18}};

// There is no floor. A ball that falls out of the court stops in this goal.
constexpr pb::Box pit{{400, 658}, {400, 50}};

inline void add_court(pb::World& world) {
    world.add_wall(left_wall);
    world.add_wall(right_wall);
    world.add_wall(top_wall);
    world.add_goal(pit);
}
