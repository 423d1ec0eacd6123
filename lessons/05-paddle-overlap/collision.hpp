#pragma once

#include "ball.hpp"

// Two boxes overlap only if they overlap along x and also along y.
inline bool overlaps(const pb::Box& a, const pb::Box& b) {
    return a.left() < b.right() && a.right() > b.left() &&
           a.top() < b.bottom() && a.bottom() > b.top();
}

// The ball is drawn round, but it collides as the square that fits around it.
inline void bounce_off_paddle(Ball& ball, const pb::Box& box) {
    if (overlaps({ball.position, {ball.radius, ball.radius}}, box)) {
        ball.velocity.x = -ball.velocity.x;
    }
}
