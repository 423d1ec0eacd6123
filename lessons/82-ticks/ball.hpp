#pragma once

#include "court.hpp"

constexpr pb::Vec2 gravity{0, 900}; // units per second, gained in each second
constexpr double tick = 1.0 / 120;  // seconds

struct Ball {
    pb::Vec2 position; // of its centre, in units from the top left corner
    pb::Vec2 velocity; // in units per second
};

inline void bounce(Ball& ball, pb::Vec2 normal) {
    ball.velocity -= normal * (2 * dot(ball.velocity, normal));
}
