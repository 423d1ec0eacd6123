#include "game.hpp"

#include "collision.hpp"

Game::Game(const pb::Setup& setup) {
    ball.position = setup.ball_position;
    ball.velocity = setup.ball_velocity;
}

// Move the game on by dt seconds.
void Game::update(const pb::Input& input, double dt) {
    using pb::Action;
    const double left_keys = input.axis(Action::left_up, Action::left_down);
    const double right_keys = input.axis(Action::right_up, Action::right_down);
    move_paddle(left, left_keys * paddle_speed, dt);
    move_paddle(right, right_keys * paddle_speed, dt);

    ball.position += ball.velocity * dt;
    bounce_off_paddle(ball, left.box);
    bounce_off_paddle(ball, right.box);
    bounce_off_walls(ball);
}

void Game::draw(pb::Canvas& canvas) const {
    canvas.paddle(left.box);
    canvas.paddle(right.box);
    canvas.ball(ball.position, ball.velocity, ball.radius);
}
