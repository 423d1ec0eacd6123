#pragma once

#include "court.hpp"

constexpr pb::Box paddle_start{{400, 560}, {56, 8}};
constexpr double key_speed = 640; // units per second

inline pb::Entity add_paddle(pb::World& world) {
    const double half_width = paddle_start.half_extents.x;
    const pb::Paddle paddle{.axis = pb::Axis::horizontal,
                            .speed = key_speed,
                            .min = left_wall.right() + half_width,
                            .max = right_wall.left() - half_width,
                            .control = pb::Control::input};
    return world.add_paddle(paddle_start, paddle);
}
