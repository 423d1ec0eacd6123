#pragma once

#include "ball.hpp"
#include "deflect.hpp"

// Two boxes overlap only if they overlap along x and also along y.
inline bool overlaps(const pb::Box& a, const pb::Box& b) {
    return a.left() < b.right() && a.right() > b.left() &&
           a.top() < b.bottom() && a.bottom() > b.top();
}

// The ball is drawn round, but it collides as the square that fits around it.
inline void bounce_off_paddle(Ball& ball, const pb::Box& box) {
    if (overlaps({ball.position, {ball.radius, ball.radius}}, box)) {
        // Send it back into the court, and move it clear so it hits only once.
        const double away = box.center.x < pb::court_center.x ? 1 : -1;
        const double face = box.center.x + away * box.half_extents.x;
        ball.position.x = face + away * ball.radius;
        deflect(ball, box, away);
    }
}
