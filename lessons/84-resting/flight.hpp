#pragma once

#include "ball.hpp"

constexpr int max_bounces = 16; // at one go, so that nothing can hang the game

// Returns the tick's hardest impact, or 0 if there was none.
inline double fly(Ball& ball) {
    double impact = 0;
    pb::Vec2 pull = gravity;
    double time_left = tick;
    for (int bounces = 0; bounces < max_bounces; ++bounces) {
        // The straight way to where the curve will be when the tick ends.
        const pb::Vec2 chord = ball.velocity + pull * (time_left / 2);
        const auto hit = first_hit(ball.position, chord, time_left);
        const double time = hit ? hit->time : time_left;
        ball.position += chord * time;
        ball.velocity += pull * time;
        if (!hit) {
            break;
        }
        const double knock = bounce(ball, hit->normal);
        if (knock == 0) { // it is resting, so the surface takes its weight
            pull -= hit->normal * dot(pull, hit->normal);
        }
        impact = std::max(impact, knock);
        time_left -= time;
    }
    return impact;
}
