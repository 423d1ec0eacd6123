#pragma once

#include <paddleball/core.hpp>

#include <algorithm>

constexpr double paddle_speed = 560; // units per second
constexpr double paddle_gap = 24;    // kept from the walls, so the ball fits

struct Paddle {
    pb::Box box;

    explicit Paddle(double x) : box{{x, pb::court_center.y}, {8, 48}} {}
};

// Move a paddle up (a negative velocity) or down, but not out of its travel.
inline void move_paddle(Paddle& paddle, double velocity, double dt) {
    const double top = paddle_gap + paddle.box.half_extents.y;
    const double bottom = pb::court_height - top;
    const double y = paddle.box.center.y;
    paddle.box.center.y = std::clamp(y + velocity * dt, top, bottom);
}
