#include "game.hpp"

#include "meeting.hpp"

constexpr int max_bounces = 1000; // a frame, so that nothing can hang the game

Game::Game(const pb::Setup& setup) : random(setup.seed) {
    while (gold_standing(targets) < 10) {
        targets[random.below(static_cast<int>(targets.size()))].gold = true;
    }
    if (setup.staged) {
        balls.push_back({setup.ball_position, setup.ball_velocity});
    }
}

void Game::update(const pb::Input& input, double dt) {
    if (const auto at = input.pointer()) {
        launcher.angle = std::atan2(at->x - muzzle.x, muzzle.y - at->y);
    }
    launcher.turn(input.axis(pb::Action::left, pb::Action::right), dt);
    tests = 0;
    move_balls(dt);
    for (Ball& ball : balls) {
        ball.age += dt;
    }
    std::erase_if(balls, is_spent);
    if (!input.pressed(pb::Action::serve)) {
        return;
    }
    if (is_over()) {
        *this = Game({.seed = random.next()});
    } else if (shots > 0) {
        --shots;
        balls.push_back(launcher.fire());
    }
}

bool Game::is_over() const {
    return gold_standing(targets) == 0 || (shots == 0 && balls.empty());
}

// The first thing that happens to any ball, or else the end of the frame.
Contact Game::next_contact(double dt) {
    Contact first{{dt, {0, 0}}};
    for (Ball& ball : balls) {
        if (const auto hit = table.first_hit(ball, first.hit.time)) {
            first = {*hit, &ball};
        }
        for (const std::size_t k : grid.nearby(ball, first.hit.time)) {
            Target& target = targets[k];
            ++tests;
            const auto knock = sweep(ball, target.peg, first.hit.time);
            if (knock && target.standing) {
                first = {*knock, &ball, &target};
            }
        }
        for (Ball& other : balls) {
            if (const auto hit = sweep(ball, other, first.hit.time)) {
                first = {*hit, &ball, nullptr, &other};
            }
        }
    }
    return first;
}

void Game::move_balls(double dt) {
    double time_left = dt;
    for (int bounces = 0; bounces < max_bounces; ++bounces) {
        const Contact next = next_contact(time_left);
        const double time = next.hit.time;
        for (Ball& ball : balls) {
            ball.position += ball.velocity * time;
        }
        if (!next.ball) {
            return;
        }
        if (next.other) {
            collide(*next.ball, *next.other, next.hit.normal);
        } else {
            reflect(*next.ball, next.hit.normal);
        }
        if (next.target) {
            next.target->standing = false;
        }
        time_left -= time;
    }
}

void Game::draw(pb::Canvas& canvas) const {
    canvas.debug_counter("tests", tests);
    canvas.counter("shots", shots);
    canvas.counter("gold", gold_standing(targets));
    canvas.text({400, 36}, "Fell the gold targets", 21, pb::palette::yellow);

    Game trial = *this;
    trial.balls = {launcher.fire()};
    const double reach = launch_speed * trial.next_contact(2).hit.time;
    canvas.line(muzzle, muzzle + launcher.aim() * reach, pb::palette::slate);

    table.draw(canvas);
    for (const Target& target : targets) {
        if (target.standing) {
            const auto color =
                target.gold ? pb::palette::yellow : pb::palette::blue;
            canvas.circle(target.peg.center, target_radius, color);
        }
    }
    launcher.draw(canvas);
    for (const Ball& ball : balls) {
        canvas.ball(ball.position, ball.velocity, ball.radius);
    }
    if (is_over()) {
        canvas.banner(gold_standing(targets) == 0 ? "You win" : "Game over",
                      "Space or click to play again");
    }
}
