#include "game.hpp"

Game::Game(const pb::Setup& setup) : random(setup.seed) {
    levels = load_levels(setup);
    new_game();
    if (setup.staged) {
        const pb::Entity ball = world.balls().front();
        world.place(ball, setup.ball_position);
        world.ball_set_velocity(ball, setup.ball_velocity);
    }
}

pb::Sounds Game::update(const pb::Input& input, double dt) {
    sounds.clear();
    effects.update(dt);
    if (input.pressed(pb::Action::serve)) {
        if (is_over()) {
            new_game();
        } else {
            serve(world, paddle);
        }
    }
    const double steer = steering(input, world.position(paddle).x, dt);
    world.paddle_set_input(paddle, steer);

    world.step(dt);
    for (const pb::Event& event : world.events()) {
        sounds.push_back(sound_of(event, world.ball(event.ball).rally));
        show(effects, world, event);
        react(event);
    }
    if (world.bricks_standing() == 0 && !is_over()) {
        finish_wall();
    }
    fit_paddle();
    for (const pb::Entity ball : world.balls()) {
        effects.trail(world.position(ball), ball_radius);
    }
    return sounds;
}

void Game::new_game() {
    score = 0;
    lives = 3;
    spare_walls = 1;
    level = 0;
    build_court();
}

// A new world, with a whole wall and the paddle in the middle.
void Game::build_court() {
    world = pb::World();
    add_court(world);
    add_bricks(world, levels[level]);
    paddle = add_paddle(world);
    new_ball();
}

// A new ball starts on the paddle, and leaves a little to one side.
void Game::new_ball() {
    const pb::Vec2 start = world.position(paddle) - pb::Vec2{0, 16};
    const pb::Entity ball = world.add_ball(start, ball_settings);
    const double side = random.chance(0.5) ? -1 : 1;
    hold(world, ball, paddle, side * random.between(16, 32));
    shrunk = false;
}

void Game::draw(pb::Canvas& canvas) const {
    canvas.counter("score", score);
    canvas.counter("best", best);
    canvas.counter("lives", lives);
    canvas.counter("level", level + 1);
    for (const pb::Entity wall : world.walls()) {
        canvas.wall(world.box(wall));
    }
    for (const pb::Entity entity : world.bricks()) {
        const pb::BrickState brick = world.brick(entity);
        if (brick.hits_left > 0) {
            canvas.brick(brick.box, color_of(brick), brick.hits_left,
                         brick.hits);
        }
    }
    canvas.paddle(world.box(paddle));
    effects.draw(canvas);
    for (const pb::Entity entity : world.balls()) {
        const pb::BallState ball = world.ball(entity);
        canvas.ball(ball.position, ball.velocity, ball_radius);
        if (ball.held) {
            canvas.text({400, 460}, "Space or click to serve");
        }
    }
    if (is_over()) {
        canvas.banner(lives > 0 ? "You win" : "Game over",
                      "Space or click to play again");
    }
}
