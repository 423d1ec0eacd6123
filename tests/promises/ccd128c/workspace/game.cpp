#include "game.hpp"

Game::Game(const pb::Setup& setup) {
    ball.position = setup.ball_position;
    ball.velocity = setup.ball_velocity;
}

// Move the game on by dt seconds.
void Game::update(const pb::Input& /*input*/, double dt) {
    ball.position += ball.velocity * dt;
    bounce_off_walls(ball);
}

void Game::draw(pb::Canvas& canvas) const {
    canvas.ball(ball.position, ball.velocity, ball.radius);
}
// My own.
