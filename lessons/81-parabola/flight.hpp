#pragma once

#include "ball.hpp"

constexpr int max_bounces = 16; // at one go, so that nothing can hang the game

inline void fly(Ball& ball, double dt) {
    // The velocity half way through the frame is its average over the frame.
    ball.velocity += gravity * (dt / 2);
    double time_left = dt;
    for (int bounces = 0; bounces < max_bounces; ++bounces) {
        const auto hit = first_hit(ball.position, ball.velocity, time_left);
        const double time = hit ? hit->time : time_left;
        ball.position += ball.velocity * time;
        if (!hit) {
            break;
        }
        bounce(ball, hit->normal);
        time_left -= time;
    }
    ball.velocity += gravity * (dt / 2);
}
