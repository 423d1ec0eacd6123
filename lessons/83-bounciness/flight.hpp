#pragma once

#include "ball.hpp"

constexpr int max_bounces = 16; // at one go, so that nothing can hang the game

// Returns the tick's hardest impact, or 0 if there was none.
inline double fly(Ball& ball) {
    double impact = 0;
    double time_left = tick;
    for (int bounces = 0; bounces < max_bounces; ++bounces) {
        // The straight way to where the curve will be when the tick ends.
        const pb::Vec2 chord = ball.velocity + gravity * (time_left / 2);
        const auto hit = first_hit(ball.position, chord, time_left);
        const double time = hit ? hit->time : time_left;
        ball.position += chord * time;
        ball.velocity += gravity * time;
        if (!hit) {
            break;
        }
        impact = std::max(impact, bounce(ball, hit->normal));
        time_left -= time;
    }
    return impact;
}
