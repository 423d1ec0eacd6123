#pragma once

#include "ball.hpp"

#include <algorithm>

constexpr double ai_speed = 320; // units per second: slower than a player

// Plays the right paddle.
struct Ai {
    // The velocity that it wants its paddle to have for this frame.
    double steer(const Ball& ball, const pb::Box& paddle, double dt) {
        const bool incoming = ball.velocity.x > 0;
        const double target = incoming ? ball.position.y : pb::court_center.y;
        // Full speed would overshoot a near target, then jitter around it.
        // Ask for the speed that just gets there, and only then limit it.
        return std::clamp((target - paddle.center.y) / dt, -ai_speed, ai_speed);
    }
};
