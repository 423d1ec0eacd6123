#pragma once

#include "court.hpp"

constexpr pb::Vec2 gravity{0, 900}; // units per second, gained in each second
constexpr double tick = 1.0 / 120;  // seconds
constexpr double bounciness = 0.6;  // the share of an impact that comes back
constexpr double least_impact = 40; // any gentler, and the ball lies still

struct Ball {
    pb::Vec2 position; // of its centre, in units from the top left corner
    pb::Vec2 velocity; // in units per second
};

// Returns the impact: the speed at which the ball was closing. One that
// is too gentle to bounce only stops the ball from sinking, and counts as 0.
inline double bounce(Ball& ball, pb::Vec2 normal) {
    const double closing = -dot(ball.velocity, normal);
    const double impact = closing < least_impact ? 0 : closing;
    ball.velocity += normal * (closing + impact * bounciness);
    return impact;
}
