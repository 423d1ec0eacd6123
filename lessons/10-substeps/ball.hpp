#pragma once

#include <paddleball/core.hpp>

#include <cmath>

constexpr double base_speed = 470; // units per second, at each serve

struct Ball {
    pb::Vec2 position; // of its centre, in units from the top left corner
    pb::Vec2 velocity; // in units per second
    double radius = 8;
    int rally = 0; // returns since the serve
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
}

// Serve from the centre, on a random slope, to the side that missed.
inline void serve(Ball& ball, pb::Random& random) {
    const double side = ball.position.x < pb::court_center.x ? -1 : 1;
    const pb::Vec2 heading{side, random.between(-0.5, 0.5)};
    ball.position = pb::court_center;
    ball.velocity = heading / heading.length() * base_speed;
    ball.rally = 0;
}
