#pragma once

#include "court.hpp"

#include <algorithm>
#include <cmath>

constexpr int patience = 6;       // wall bounces in a row before we step in
constexpr double max_nudge = 0.3; // as a part of the ball's speed
constexpr double min_slope = 0.5; // about 27 degrees from the horizontal

// An aimed shot must bounce true. Only push a ball that is getting nowhere.
inline double choose_nudge(int wall_streak, pb::Random& random) {
    return wall_streak < patience ? 0 : random.between(-max_nudge, max_nudge);
}

// Push a ball sideways, but never leave it flat, and keep its speed.
inline void unstick(pb::World& world, pb::Entity ball, double nudge) {
    const pb::BallState before = world.ball(ball);
    if (!before.moving) {
        return; // it has been stopped since it hit the wall
    }
    const double x = before.velocity.x + nudge * before.speed;
    const double y =
        std::max(std::abs(before.velocity.y), std::abs(x) * min_slope);
    const pb::Vec2 heading{x, std::copysign(y, before.velocity.y)};
    world.ball_set_velocity(ball, heading / heading.length() * before.speed);
}
