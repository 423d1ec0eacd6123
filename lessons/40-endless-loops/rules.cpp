#include "game.hpp"

#include "unstick.hpp"

#include <algorithm>

// The world says what a ball touched. What that means is decided here.
void Game::react(const pb::Event& event) {
    wall_streak = event.kind == pb::EventKind::wall ? wall_streak + 1 : 0;
    switch (event.kind) {
    case pb::EventKind::brick:
        score += event.points;
        best = std::max(best, score);
        speed_up(world, event);
        break;
    case pb::EventKind::wall:
        if (!shrunk && world.box(event.other) == top_wall) {
            shrunk = true;
            sounds.push_back({.pitch = 660, .duration = 0.25, .slide = 0.5});
        }
        unstick(world, event.ball, choose_nudge(wall_streak, random));
        break;
    case pb::EventKind::goal:
        lose_ball(event.ball);
        break;
    default:
        break;
    }
}

void Game::lose_ball(pb::Entity ball) {
    world.remove(ball);
    --lives;
    if (lives > 0) {
        new_ball();
    }
}

// Work the width out afresh each step, and no change ever needs undoing.
void Game::fit_paddle() {
    const double half_width = shrunk ? 40 : paddle_start.half_extents.x;
    resize(world, paddle, half_width);
}

// The bricks come back once before the end. Clearing them again wins.
void Game::finish_wall() {
    sounds.push_back({.pitch = 440, .duration = 0.6, .slide = 4});
    if (level + 1 < std::ssize(levels)) {
        ++level;
        build_court();
    } else if (spare_walls > 0) {
        --spare_walls;
        world.bricks_reset();
    } else {
        world.remove(world.balls().front());
    }
}
