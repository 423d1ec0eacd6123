#include "game.hpp"

Game::Game(const pb::Setup& setup) {
    ball = {setup.ball_position, setup.ball_velocity};
}

void Game::update(const pb::Input& /*input*/, double dt) {
    fly(ball, dt);
}

void Game::draw(pb::Canvas& canvas) const {
    draw_beach(canvas);
    draw_ball(canvas, ball.position, ball.velocity);
}
