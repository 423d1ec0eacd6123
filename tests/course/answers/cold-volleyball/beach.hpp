#pragma once

#include "court.hpp"

#include <paddleball/core/sound.hpp>

// How the game looks and sounds. No rule depends on anything here.

constexpr pb::Color sand_color{214, 184, 128};

inline void draw_beach(pb::Canvas& canvas) {
    for (int band = 0; band < 10; ++band) { // dusk, brightest at the horizon
        canvas.rectangle({{400, 25 + 50.0 * band}, {400, 25}},
                         pb::palette::purple.faded(0.004 * band * band));
    }
    canvas.rectangle({{400, 530}, {400, 30}}, pb::palette::blue.faded(0.4));
    canvas.rectangle({{400, sand_y + 20}, {400, 20}}, sand_color);
    canvas.line(net_top, {net_top.x, sand_y}, pb::palette::grey,
                2 * net_radius);
    canvas.circle(net_top, net_radius, pb::palette::white);
}

inline void draw_shadow(pb::Canvas& canvas, pb::Vec2 center, double radius) {
    const double height = std::max(sand_y - center.y, 0.0);
    canvas.rectangle(
        {{center.x, sand_y + 3}, {radius * 300 / (300 + height), 3}},
        pb::palette::court.faded(0.3));
}

inline void draw_ball(pb::Canvas& canvas, pb::Vec2 center, pb::Vec2 velocity) {
    draw_shadow(canvas, center, ball_radius);
    for (int blur = 1; blur <= 3; ++blur) {
        canvas.circle(center - velocity * (0.012 * blur),
                      ball_radius - 2 * blur, pb::palette::white.faded(0.12));
    }
    canvas.ball(center, velocity, ball_radius);
}

// A circle, with two eyes that follow the ball.
inline void draw_player(pb::Canvas& canvas, pb::Vec2 center, pb::Color color,
                        pb::Vec2 ball) {
    draw_shadow(canvas, center, player_radius);
    canvas.circle(center, player_radius, color);
    const pb::Vec2 look = (ball - center) / ((ball - center).length() + 1);
    for (const double side : {-12, 12}) {
        const pb::Vec2 eye = center + pb::Vec2{side, -8} + look * 10;
        canvas.circle(eye, 9, pb::palette::white);
        canvas.circle(eye + look * 4, 4.5, pb::palette::court);
    }
}

// `impact` is the speed at which the ball closed on what it hit.
inline pb::Sound thud(double impact) {
    const double force = std::min(impact / 1000, 1.0);
    return {.pitch = 130 + 260 * force, .volume = 0.7 * force, .slide = 0.6};
}

constexpr pb::Sound whistle{
    .pitch = 1320, .duration = 0.3, .volume = 0.25, .slide = 1.1};
