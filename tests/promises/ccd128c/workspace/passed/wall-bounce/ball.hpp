#pragma once

#include <paddleball/core.hpp>

struct Ball {
    pb::Vec2 position; // of its centre, in units from the top left corner
    pb::Vec2 velocity; // in units per second
    double radius = 8;
};

// A wall reverses the part of the velocity that heads into it, and leaves the
// part that runs along it alone.
inline void bounce_off_walls(Ball& ball) {
    if (ball.position.y < 0 || ball.position.y > pb::court_height) {
        ball.velocity.y = -ball.velocity.y;
    }
    if (ball.position.x < 0 || ball.position.x > pb::court_width) {
        ball.velocity.x = -ball.velocity.x;
    }
}
