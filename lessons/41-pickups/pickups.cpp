#include "game.hpp"

void Game::drop_pickup(pb::Vec2 position) {
    if (random.chance(0.05)) {
        pickups.push_back({{position, {18, 8}}});
    }
}

void Game::move_pickups(double dt) {
    std::vector<Pickup> falling;
    for (Pickup pickup : pickups) {
        pickup.box.center.y += fall_speed * dt;
        if (overlaps(pickup.box, world.box(paddle))) {
            ++lives;
            sounds.push_back({.pitch = 660, .duration = 0.2, .slide = 2});
        } else if (pickup.box.top() < pb::court_height) {
            falling.push_back(pickup);
        }
    }
    pickups = falling;
}
