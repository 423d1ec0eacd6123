#pragma once

#include "court.hpp"

constexpr pb::Box paddle_start{{400, 560}, {56, 8}};
constexpr double key_speed = 640; // units per second

// The paddle's top speed. Any slower and it would trail behind the hand.
constexpr double mouse_speed = 2400;

inline pb::Entity add_paddle(pb::World& world) {
    const double half_width = paddle_start.half_extents.x;
    const pb::Paddle paddle{.axis = pb::Axis::horizontal,
                            .speed = mouse_speed,
                            .min = left_wall.right() + half_width,
                            .max = right_wall.left() - half_width,
                            .control = pb::Control::input};
    return world.add_paddle(paddle_start, paddle);
}

// How hard to drive a paddle that is at `x`, as a part of its top speed.
inline double steering(const pb::Input& input, double x, double dt) {
    if (const auto pointer = input.pointer()) {
        // Ask for the speed that just gets there. The world will limit it.
        return (pointer->x - x) / dt / mouse_speed;
    }
    const double keys = input.axis(pb::Action::left, pb::Action::right);
    return keys * key_speed / mouse_speed;
}

// The travel changes with the width, so that the ends still reach the walls.
inline void resize(pb::World& world, pb::Entity paddle, double half_width) {
    world.paddle_resize(paddle, half_width, left_wall.right() + half_width,
                        right_wall.left() - half_width);
}
