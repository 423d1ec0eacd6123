#include "game.hpp"

#include "collision.hpp"
#include "deflect.hpp"

Game::Game(const pb::Setup& setup) : random(setup.seed) {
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

    if (serve_timer > 0) {
        serve_timer -= dt;
        if (serve_timer <= 0) {
            serve(ball, random);
        }
        return;
    }

    move_ball(dt);
    if (ball.position.x < ball.radius ||
        ball.position.x > pb::court_width - ball.radius) {
        score_goal();
    }
}

void Game::move_ball(double dt) {
    for (const pb::Box& box : {left.box, right.box}) {
        if (const auto hit = sweep(ball, box, dt)) {
            ball.position += ball.velocity * hit->time;
            if (hit->normal.x != 0) {
                deflect(ball, box, hit->normal.x);
            } else {
                ball.velocity.y = -ball.velocity.y;
            }
            return;
        }
    }
    ball.position += ball.velocity * dt;
    bounce_off_walls(ball);
}

// The ball rests in the goal for a moment, so that both players see the miss.
void Game::score_goal() {
    if (ball.position.x < pb::court_center.x) {
        ++right_score;
    } else {
        ++left_score;
    }
    ball.velocity = {0, 0};
    serve_timer = 0.6;
}

void Game::draw(pb::Canvas& canvas) const {
    canvas.net();
    canvas.score(left_score, right_score);
    canvas.counter("rally", ball.rally);
    canvas.paddle(left.box);
    canvas.paddle(right.box);
    canvas.ball(ball.position, ball.velocity, ball.radius);
}
