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

// Rest a ball on top of the paddle, `offset` units right of its middle.
inline void hold(pb::World& world, pb::Entity ball, pb::Entity paddle,
                 double offset) {
    const pb::Vec2 half = world.box(paddle).half_extents;
    world.ball_hold(ball, paddle, offset, -half.y - ball_radius);
}

// A held ball leaves as if it had just bounced where it rests.
inline void serve(pb::World& world, pb::Entity paddle) {
    for (const pb::Entity ball : world.balls()) {
        if (world.ball(ball).held) {
            const pb::Vec2 way =
                pb::deflect(world.box(ball), world.box(paddle), {0, -1}, 1,
                            ball_settings.max_bounce_angle);
            world.ball_serve(ball, way.x, way.y);
        }
    }
}
