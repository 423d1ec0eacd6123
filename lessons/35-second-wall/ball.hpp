#pragma once

#include "court.hpp"

constexpr double ball_radius = 8;

constexpr pb::Ball ball_settings{
    .half_extents = {ball_radius, ball_radius},
    .base_speed = 360, // slower than in Pong, since it has less far to go
    .speed_gain = 4,
    .max_speed = 680, // so that the keys can still keep up with it
    .max_bounce_angle = 60,
};

// Dearer bricks add more, so the pace rises just when the score does.
inline void speed_up(pb::World& world, const pb::Event& hit) {
    world.ball_set_speed(hit.ball, world.ball(hit.ball).speed + hit.points);
}
