// A probe is a test of ours that needs no Catch2, and so compiles quickly.
#pragma once

#include <paddleball/core.hpp>

#include <cstdio>
#include <cstdlib>

inline void expect(bool condition, const char* should) {
    if (!condition) {
        std::printf("\n%s\n", should);
        std::exit(1);
    }
}

inline bool close_by(pb::Vec2 a, pb::Vec2 b) {
    return (a - b).length() < 0.01;
}

// Whatever other members the learner's has, and in whatever order.
template <class Ball>
Ball ball_at(pb::Vec2 position, pb::Vec2 velocity) {
    Ball ball{};
    ball.position = position;
    ball.velocity = velocity;
    ball.radius = 8;
    return ball;
}
