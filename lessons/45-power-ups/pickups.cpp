#include "game.hpp"

void Game::drop_pickup(pb::Vec2 position) {
    for (const Prize& prize : prizes) {
        if (random.chance(prize.chance)) {
            pickups.push_back({{position, {18, 8}}, prize});
            return;
        }
    }
}

void Game::move_pickups(double dt) {
    std::vector<Pickup> falling;
    for (Pickup pickup : pickups) {
        pickup.box.center.y += fall_speed * dt;
        if (overlaps(pickup.box, world.box(paddle))) {
            grant(pickup.prize.power);
            effects.sparks(pickup.box.center, pickup.prize.color, 16);
            sounds.push_back({.pitch = 660, .duration = 0.2, .slide = 2});
        } else if (pickup.box.top() < pb::court_height) {
            falling.push_back(pickup);
        }
    }
    pickups = falling;
}

void Game::grant(Power power) {
    switch (power) {
    case Power::life:
        ++lives;
        break;
    case Power::wide:
        wide_time = 15;
        break;
    case Power::slow:
        slow_balls(world);
        break;
    case Power::sticky:
        sticky_time = 15;
        break;
    case Power::multi:
        split_ball(world);
        break;
    }
}
