#include "game.hpp"

Game::Game(const pb::Setup& setup) {
    ball = {setup.ball_position, setup.ball_velocity};
}

pb::Sounds Game::update(const pb::Input& /*input*/, double dt) {
    pb::Sounds sounds;
    owed += dt;
    while (owed > tick - 1e-9) { // rounding must not hold a tick back
        owed -= tick;
        if (const double impact = fly(ball); impact > 0) {
            sounds.push_back(thud(impact));
        }
    }
    return sounds;
}

void Game::draw(pb::Canvas& canvas) const {
    draw_beach(canvas);
    draw_ball(canvas, ball.position, ball.velocity);
}
