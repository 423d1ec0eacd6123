#include "game.hpp"

Game::Game(const pb::Setup& setup) : computer(setup.seed) {
    ball = {setup.ball_position, setup.ball_velocity};
}

pb::Sounds Game::update(const pb::Input& input, double dt) {
    pb::Sounds sounds;
    owed += dt;
    while (owed > tick - 1e-9) { // rounding must not hold a tick back
        owed -= tick;
        move_players(input);
        if (const double impact = fly(ball, {blue, orange}); impact > 0) {
            sounds.push_back(thud(impact));
        }
    }
    return sounds;
}

void Game::move_players(const pb::Input& input) {
    using enum pb::Action;
    const auto pointer = input.pointer();
    blue.move(pointer ? run_to(pointer->x, blue) : input.axis(left, right),
              input.held(serve) || input.held(left_up) || input.held(right_up));
    computer.play(orange, ball);
}

void Game::draw(pb::Canvas& canvas) const {
    draw_beach(canvas);
    draw_player(canvas, blue.center(), pb::palette::sky, ball.position);
    draw_player(canvas, orange.center(), pb::palette::orange, ball.position);
    draw_ball(canvas, ball.position, ball.velocity);
}
