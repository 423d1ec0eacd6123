// What the games of docs/games.md have in common.
#pragma once

#include <paddleball/core.hpp>
#include <paddleball/core/effects.hpp>
#include <paddleball/core/sound.hpp>
#include <paddleball/physics.hpp>

#include <algorithm>

namespace tabletop {

// `v`, shortened if it is longer than `most`.
inline pb::Vec2 at_most(pb::Vec2 v, double most) {
    return v.length() > most ? v * (most / v.length()) : v;
}

// The direction of `v`, with a length of 1. Zero has none, and stays zero.
inline pb::Vec2 unit(pb::Vec2 v) {
    return v.length() > 0 ? v / v.length() : v;
}

// Which way the arrows, or W, A, S and D, are pushing.
inline pb::Vec2 steering(const pb::Input& input) {
    using enum pb::Action;
    return {input.axis(left, right),
            input.axis(left_up, left_down) + input.axis(right_up, right_down)};
}

// A finger can aim only while it is down, so a shot goes as it lifts.
class Trigger {
public:
    // Call it once in every step.
    bool released(const pb::Input& input) {
        const bool was_down = down_;
        down_ = input.held(pb::Action::serve);
        return was_down && !down_;
    }

private:
    bool down_ = false;
};

// A straight wall with round ends, `radius` to each side of its line.
inline pb::Entity add_rail(pb::World& world, pb::Vec2 from, pb::Vec2 to,
                           double radius, double bounciness = 1) {
    return world.add(
        {.position = (from + to) / 2,
         .ball_collider = pb::BallCollider{.radius = radius,
                                           .half_segment = (to - from) / 2,
                                           .bounciness = bounciness}});
}

// A rail, or a circle: that is a rail of no length.
inline void draw_solid(pb::Canvas& canvas, const pb::World& world,
                       pb::Entity solid, pb::Color color) {
    const pb::BallCollider shape = world.collider(solid);
    const pb::Vec2 from = world.position(solid) - shape.half_segment;
    const pb::Vec2 to = world.position(solid) + shape.half_segment;
    canvas.circle(from, shape.radius, color);
    if (from != to) {
        canvas.circle(to, shape.radius, color);
        canvas.line(from, to, color, 2 * shape.radius);
    }
}

// A ball with a glint of light on it.
inline void draw_ball(pb::Canvas& canvas, const pb::BallState& ball,
                      pb::Color color) {
    canvas.ball(ball.position, ball.velocity, ball.radius, color);
    canvas.circle(ball.position - pb::Vec2{0.45, 0.5} * ball.radius,
                  ball.radius / 5, pb::palette::white.faded(0.7));
}

// The sound of a contact. The harder it was, the louder it is.
inline pb::Sound knock(const pb::Event& event, double pitch) {
    return {.pitch = pitch,
            .duration = 0.04,
            .volume = std::min(0.05 + event.impact / 1500, 0.6),
            .slide = 0.8};
}

inline constexpr pb::Sound cheer{520, 0.25, 0.5, 2};
inline constexpr pb::Sound groan{260, 0.35, 0.5, 0.5};
inline constexpr pb::Sound fanfare{390, 0.8, 0.5, 4};

} // namespace tabletop
