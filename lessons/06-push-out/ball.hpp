#pragma once

#include <paddleball/core.hpp>

#include <cmath>

struct Ball {
    pb::Vec2 position; // of its centre, in units from the top left corner
    pb::Vec2 velocity; // in units per second
    double radius = 8;
};

// When the ball's edge meets a wall, point it away. Flipping it would not do:
// a ball still touching next frame would flip back, and never get out.
inline void bounce_off_walls(Ball& ball) {
    if (ball.position.y < ball.radius) {
        ball.velocity.y = std::abs(ball.velocity.y);
    }
    if (ball.position.y > pb::court_height - ball.radius) {
        ball.velocity.y = -std::abs(ball.velocity.y);
    }
    if (ball.position.x < ball.radius) {
        ball.velocity.x = std::abs(ball.velocity.x);
    }
    if (ball.position.x > pb::court_width - ball.radius) {
        ball.velocity.x = -std::abs(ball.velocity.x);
    }
}
