#pragma once

#include "court.hpp"

constexpr pb::Vec2 gravity{0, 900}; // units per second, gained in each second
constexpr double tick = 1.0 / 120;  // seconds
constexpr double bounciness = 0.6;  // the share of an impact that comes back

struct Ball {
    pb::Vec2 position; // of its centre, in units from the top left corner
    pb::Vec2 velocity; // in units per second
};

// Returns the impact: the speed at which the ball was closing.
inline double bounce(Ball& ball, pb::Vec2 normal) {
    const double closing = -dot(ball.velocity, normal);
    ball.velocity += normal * (closing + closing * bounciness);
    return closing;
}
