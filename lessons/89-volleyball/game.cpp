#include "game.hpp"

Game::Game(const pb::Setup& setup) : computer(setup.seed) {
    ball = {setup.ball_position, setup.ball_velocity};
    match.is_on = setup.staged;
}

pb::Sounds Game::update(const pb::Input& input, double dt) {
    if (!match.is_on) {
        two_players |= input.pressed(pb::Action::right_down);
        two_players &= !input.pressed(pb::Action::right_up);
        match = input.pressed(pb::Action::serve) ? Match{.is_on = true} : match;
        ball = match.serve;
        return {};
    }
    pb::Sounds sounds;
    owed += dt;
    while (owed > tick - 1e-9) { // rounding must not hold a tick back
        owed -= tick;
        move_players(input);
        if (const double impact = fly(ball, {blue, orange}); impact > 0) {
            sounds.push_back(thud(impact));
        }
        if (match.referee(ball)) {
            sounds.push_back(whistle);
        }
    }
    return sounds;
}

void Game::move_players(const pb::Input& input) {
    using enum pb::Action;
    if (two_players) {
        blue.move(input.axis(left_left, left_right), input.held(left_up));
        orange.move(input.axis(right_left, right_right), input.held(right_up));
        return;
    }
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
    canvas.score(match.blue, match.orange);
    if (!match.is_on) {
        const char* result = match.blue == 7 ? "Blue wins" : "Orange wins";
        canvas.banner(match.blue == match.orange ? "Volleyball" : result,
                      "First to 7. Space or click to jump");
        canvas.menu_item("One player", !two_players);
        canvas.menu_item("Two players: WAD and arrows", two_players);
    }
}
