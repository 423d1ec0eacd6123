#include "game.hpp"

Game::Game(const pb::Setup& setup) : random(setup.seed) {
    build_court();
    if (setup.staged) {
        screen = Screen::play;
        world.place(ball, setup.ball_position);
        world.ball_set_velocity(ball, setup.ball_velocity);
    } else {
        start_demo();
    }
}

// A new world, with the paddles at home and the ball still, in the middle.
void Game::build_court() {
    world = pb::World({.seed = random.next()});
    add_edges(world);
    left = add_paddle(world, 30, pb::Control::input);
    right = add_paddle(world, 770, menu.choice().control);
    ball = world.add_ball(pb::court_center);

    const Skill skill = menu.choice().skill;
    constexpr bool predict = true;
    constexpr double reaction = 0.25; // seconds, at every level
    world.paddle_set_ai(right, skill.speed, skill.error, predict, reaction);
}

// Behind the title, the computer shows how the game is played.
void Game::start_demo() {
    world.paddle_set_control(left, pb::Control::ai);
    serve();
}

void Game::start_match() {
    screen = Screen::play;
    build_court();
    left_score = 0;
    right_score = 0;
    serve_timer = 1; // time to find the keys
}

// Give commands, let the world move, then decide what its events mean.
pb::Sounds Game::update(const pb::Input& input, double dt) {
    if (screen == Screen::play) {
        steer(input);
    } else if (input.pressed(pb::Action::serve)) {
        start_match();
    } else {
        menu.update(input);
    }
    wait_to_serve(dt);
    world.step(dt);
    effects.update(dt);
    effects.trail(world.position(ball), world.box(ball).half_extents.x);

    pb::Sounds sounds;
    for (const pb::Event& event : world.events()) {
        show(event);
        if (screen == Screen::play) {
            sounds.push_back(sound_of(event, world.ball(ball).rally));
        }
        if (event.kind == pb::EventKind::goal) {
            score_goal(event);
        }
    }
    return sounds;
}

void Game::steer(const pb::Input& input) {
    using pb::Action;
    const double left_keys = input.axis(Action::left_up, Action::left_down);
    const double right_keys = input.axis(Action::right_up, Action::right_down);
    // Someone who plays alone may use either pair of keys.
    const bool alone = menu.choice().control == pb::Control::ai;
    world.paddle_set_input(left, alone ? left_keys + right_keys : left_keys);
    world.paddle_set_input(right, right_keys); // an AI takes no notice
}

void Game::wait_to_serve(double dt) {
    if (serve_timer > 0) {
        serve_timer -= dt;
        if (serve_timer <= 0) {
            next_point();
        }
    }
}

void Game::next_point() {
    if (std::max(left_score, right_score) < winning_score) {
        serve();
    } else {
        screen = Screen::result;
        steer(pb::Input{}); // let go of the keys, or a paddle would slide on
        result = result_of(left_score - right_score, menu.choice());
    }
}

// Serve from the centre, on a random slope, to the side that missed.
void Game::serve() {
    const double side = world.position(ball).x < pb::court_center.x ? -1 : 1;
    world.place(ball, pb::court_center);
    world.ball_serve(ball, side, random.between(-0.5, 0.5));
}

// The ball rests in the goal for a moment, so that both players see the miss.
void Game::score_goal(const pb::Event& goal) {
    serve_timer = 0.6;
    if (screen == Screen::title) {
        return; // a demo that kept score would end, and take the title with it
    }
    if (goal.position.x < pb::court_center.x) {
        ++right_score;
    } else {
        ++left_score;
    }
}

// Make a touch easy to see: the more it matters, the bigger the show.
void Game::show(const pb::Event& event) {
    if (event.kind == pb::EventKind::goal) {
        effects.flash(world.box(event.other), pb::palette::red);
        effects.sparks(event.position, pb::palette::red, 60);
    } else if (event.kind == pb::EventKind::paddle) {
        const pb::Color color =
            event.other == left ? pb::palette::sky : pb::palette::orange;
        effects.flash(world.box(event.other), color);
        effects.sparks(event.position, pb::palette::yellow, 12);
    } else {
        effects.sparks(event.position, pb::palette::grey, 5);
    }
}

void Game::draw(pb::Canvas& canvas) const {
    const pb::BallState now = world.ball(ball);
    canvas.net();
    if (screen != Screen::title) {
        canvas.score(left_score, right_score);
        canvas.counter("rally", now.rally);
    }
    effects.draw(canvas);
    canvas.paddle(world.box(left), pb::palette::sky);
    canvas.paddle(world.box(right), pb::palette::orange);
    canvas.ball(now.position, now.velocity, now.half_extents.x);
    if (screen != Screen::play) {
        draw_message(canvas);
        menu.draw(canvas);
    }
}

void Game::draw_message(pb::Canvas& canvas) const {
    if (screen == Screen::title) {
        canvas.banner("PONG", "First to 11. Space starts, P pauses.");
    } else {
        canvas.banner(result.title, result.remark + "Space plays again.");
    }
    canvas.text({200, 560}, "Player 1: W and S", 14, pb::palette::sky);
    canvas.text({600, 560}, "Player 2: Up and Down", 14, pb::palette::orange);
}
