#pragma once

#include "ball.hpp"

#include <optional>

struct Hit {
    double time;     // seconds from now
    pb::Vec2 normal; // points straight out of the face that is hit
};

// Will the ball's centre reach the box within dt seconds, and if so, when?
inline std::optional<Hit> sweep(const Ball& ball, pb::Box box, double dt) {
    const double away = box.center.x < pb::court_center.x ? 1 : -1;
    const double face = box.center.x + away * box.half_extents.x;
    const double time = (face - ball.position.x) / ball.velocity.x;
    const double y = ball.position.y + ball.velocity.y * time;
    const bool in_time = ball.velocity.x * away < 0 && time >= 0 && time <= dt;
    if (!in_time || y < box.top() || y > box.bottom()) {
        return std::nullopt;
    }
    return Hit{time, {away, 0}};
}
