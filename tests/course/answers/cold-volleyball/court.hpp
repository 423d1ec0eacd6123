#pragma once

#include "sweep.hpp"

constexpr double ball_radius = 16;
constexpr double player_radius = 40;
constexpr double sand_y = 560;
constexpr double standing_y = sand_y - player_radius; // of a player's centre
constexpr pb::Vec2 net_top{400, 420}; // the centre of its round end
constexpr double net_radius = 4;

// In each of these, the ball's centre goes in a straight line for dt seconds.

inline std::optional<Hit> sweep_sand(pb::Vec2 from, pb::Vec2 velocity,
                                     double dt) {
    return sweep_flat(sand_y - ball_radius - from.y, {0, -1}, velocity, dt);
}

inline std::optional<Hit> sweep_net(pb::Vec2 from, pb::Vec2 velocity,
                                    double dt) {
    const pb::Vec2 offset = from - net_top;
    const double reach = ball_radius + net_radius;
    const pb::Vec2 side{offset.x < 0 ? -1.0 : 1.0, 0};
    const auto face = sweep_flat(dot(offset, side) - reach, side, velocity, dt);
    if (face && offset.y + velocity.y * face->time >= 0) {
        return face;
    }
    return sweep_circle(offset, reach, velocity, dt);
}

// The net, and the two sides, which go up for ever. There is no ceiling.
inline std::optional<Hit> sweep_walls(pb::Vec2 from, pb::Vec2 velocity,
                                      double dt) {
    const double to_left = from.x - ball_radius;
    const double to_right = pb::court_width - ball_radius - from.x;
    return earlier(sweep_net(from, velocity, dt),
                   earlier(sweep_flat(to_left, {1, 0}, velocity, dt),
                           sweep_flat(to_right, {-1, 0}, velocity, dt)));
}

inline std::optional<Hit> first_hit(pb::Vec2 from, pb::Vec2 velocity,
                                    double dt) {
    return earlier(sweep_sand(from, velocity, dt),
                   sweep_walls(from, velocity, dt));
}
