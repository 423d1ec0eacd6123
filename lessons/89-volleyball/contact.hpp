#pragma once

#include "player.hpp"

#include <variant>
#include <vector>

struct Court {};

struct Contact {
    std::optional<Hit> hit;
    std::variant<Court, Player> what;
};

// The players are already where this tick ends, `dt` seconds from now.
inline Contact first_contact(pb::Vec2 from, pb::Vec2 chord, double dt,
                             const std::vector<Player>& players) {
    Contact first{first_hit(from, chord, dt), Court{}};
    for (const Player& player : players) {
        const pb::Vec2 center = player.center() - player.velocity() * dt;
        const auto hit =
            sweep_circle(from - center, ball_radius + player_radius,
                         chord - player.velocity(), dt);
        if (from.y < standing_y && is_before(hit, first.hit)) {
            first = {hit, player};
        }
    }
    return first;
}

// As the player sees it, the ball leaves at 540. Its speed is then capped.
inline double strike(Ball& ball, pb::Vec2 normal, const Player& player) {
    const double closing = -dot(ball.velocity - player.velocity(), normal);
    ball.velocity += normal * (closing + 540);
    ball.velocity *= std::min(1000 / ball.velocity.length(), 1.0);
    return closing + 540;
}
