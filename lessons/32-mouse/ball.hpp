#pragma once

#include "court.hpp"

constexpr double ball_radius = 8;

constexpr pb::Ball ball_settings{
    .half_extents = {ball_radius, ball_radius},
    .base_speed = 360, // slower than in Pong, since it has less far to go
    .speed_gain = 0,
    .max_bounce_angle = 60,
};
