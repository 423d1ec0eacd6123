#include "game.hpp"

// The world says what a ball touched. What that means is decided here.
void Game::react(const pb::Event& event) {
    switch (event.kind) {
    case pb::EventKind::brick:
        score += event.points;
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
    new_ball();
}
