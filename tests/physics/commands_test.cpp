// Changing things in the middle of a game, without losing the ball.
#include "busy_worlds.hpp"
#include "stage.hpp"

TEST_CASE("a ball that was held never leaves the court through a wall") {
    const double thickness = GENERATE(0.0, 10.0);
    const double offset = GENERATE(35.0, 46.0, 52.0, 300.0);
    World world;
    world.add_wall({{800 + thickness / 2, 300}, {thickness / 2, 300}});
    const Entity paddle =
        world.add_paddle({{400, 560}, {40, 8}},
                         {Axis::horizontal, 560, 40, 760, Control::input});
    const Entity ball = world.add_ball({}, {.radius = GENERATE(0.0, 8.0)});
    world.ball_hold(ball, paddle, offset, -16);
    world.paddle_set_input(paddle, 1);
    world.step(1);

    SECTION("when it is served") {
        world.ball_serve(ball, GENERATE(-1, 1), -1);
    }
    SECTION("when it is given a velocity") {
        world.ball_set_velocity(ball, {100, -100});
    }
    SECTION("when its holder goes") {
        world.remove(paddle);
        world.ball_serve(ball, -1, -1);
    }
    world.step(0.01);
    CHECK(world.position(ball).x <= 792);
    CHECK(world.position(ball).x > 780);
}

TEST_CASE("a ball that grows stays on its own side of a wall") {
    IN_EVERY_DIRECTION(stage);
    stage.wall({{0, 0}, {1000, 0.5}});
    for (int row = 0; row < 4; ++row) {
        stage.brick({{0, 20.0 + 20 * row}, {200, 10}});
    }
    const Entity ball = stage.ball({0, 5}, {10, 0}, 4);
    if (GENERATE(false, true)) {
        stage.world.ball_set_radius(ball, 12);
    } else {
        stage.world.ball_resize(ball, {12, 12});
    }
    stage.play(0.1);
    CHECK(stage.at(ball).y >= 12.5);
    CHECK(stage.world.box(ball).half_extents == Vec2{12, 12});
}

TEST_CASE("a ball can fly out of a wall of bricks that is added on top of it") {
    IN_EVERY_DIRECTION(stage);
    const Entity ball = stage.add(
        {{}, Ball{.velocity = {0, 100}, .radius = GENERATE(0.0, 8.0)}});
    stage.play(0.01);
    for (int row = -4; row <= 4; ++row) {
        stage.brick({{0, 20.0 * row}, {200, 10}});
    }
    stage.world.ball_ignore_overlaps(ball);
    const auto events = stage.play(0.02);
    REQUIRE(events.size() == 1);
    CHECK(events[0].position == About(0, 2));
    CHECK(stage.at(ball) == About(0, 1));
}

TEST_CASE("a ball keeps its handle and its rally through every change") {
    courts::Breakout game;
    World& world = game.world;
    world.ball_serve(game.ball, 0, 1);
    world.step(0.4);
    world.ball_set_max_speed(game.ball, 200);
    CHECK(world.ball(game.ball).speed == 200);
    world.ball_set_max_speed(game.ball, 900);
    world.ball_set_radius(game.ball, 3);
    CHECK(world.ball(game.ball).radius == 3);
    world.ball_resize(game.ball, {4, 6});

    const BallState ball = world.ball(game.ball);
    CHECK(ball.speed == 200);
    CHECK(ball.max_speed == 900);
    CHECK(ball.radius == 0);
    CHECK(ball.half_extents == Vec2{4, 6});
    CHECK(ball.rally == 1);
}

TEST_CASE("a paddle's speed and length can change, whatever its shape") {
    Stage stage;
    const Entity paddle = stage.add(
        {{}, {}, BallCollider{.radius = 4, .half_segment = {0, 20}}, Paddle{}});
    stage.world.paddle_set_speed(paddle, 100);
    stage.world.paddle_resize(paddle, 50, -500, 500);
    stage.drive(paddle, 1);
    stage.play(1);
    CHECK(stage.world.box(paddle) == Box{{0, 100}, {4, 54}});
}

TEST_CASE("a brick's hits can change, which may break or restore it") {
    Stage stage;
    World& world = stage.world;
    const Entity brick = stage.brick({{50, 0}, {10, 10}});
    stage.wall({{105, 0}, {5, 50}});
    stage.ball({0, 0}, {100, 0});
    stage.play(0.1);
    world.brick_set_hits(brick, 0);
    CHECK(world.bricks_standing() == 0);
    CHECK(stage.play(0.4).empty());

    world.brick_set_hits(brick, 3); // The ball is inside it.
    CHECK(world.bricks_standing() == 1);
    CHECK(stage.play(0.8).size() == 2);
    CHECK(world.brick(brick).hits_left == 2);
    CHECK(world.brick(brick).hits == 3);
}

// Version 1.0 could overlook the brick that it was inside, and break the other,
// depending on the ball's direction and on how many bricks were far away.
TEST_CASE("a ball inside one brick and touching another breaks neither") {
    IN_EVERY_DIRECTION(stage);
    stage.brick({{-4, 0}, {10, 10}});
    stage.brick({{18, 0}, {10, 10}});
    const int far_away = GENERATE(0, 20);
    for (int i = 0; i < far_away; ++i) {
        stage.brick({{500.0 + 20 * i, 0}, {10, 10}});
    }
    const Entity ball = stage.ball({0, 0}, {100, 1}, 8);
    CHECK(stage.play(0.01).empty());
    CHECK(stage.at(ball) == About(1, -18.01));
}

// Version 1.0 searched afresh after every change, and remembered nothing. It
// made this hash. In the two worlds left out, it had the fault above.
TEST_CASE("busy worlds of boxes end to the last bit as in version 1.0") {
    seeded_game::Hash all;
    for (int seed = 0; seed < 60; ++seed) {
        if (seed != 19 && seed != 23) {
            const std::uint64_t hash = seeded_game::BusyWorld(seed).hash(300);
            all.add(static_cast<double>(hash >> 11));
        }
    }
    CHECK(all.value == 0xdf4cdfa584af6355);
}

#define REFUSED(call, part) CHECK_THROWS_WITH(world.call, mentions(part))

TEST_CASE("a bad shape, layer or command is named") {
    courts::Breakout game;
    World& world = game.world;
    const auto with = [](const BallCollider& collider) {
        return Components{.ball_collider = collider};
    };
    REFUSED(add_ball({}, {.radius = -1}), "ball.radius");
    REFUSED(add_ball({}, {.drag = -1}), "ball.drag");
    REFUSED(add_ball({}, {.bounciness = 1.5}), "ball.bounciness");
    REFUSED(add_ball({}, {.mass = 1}), "needs a radius");
    REFUSED(ball_set_gravity(game.ball, {0, NAN}), "gravity");
    REFUSED(ball_set_friction(game.ball, -1), "friction");
    REFUSED(ball_set_mass(game.ball, 1), "needs a radius");
    REFUSED(collider_set_bounciness(game.top, -1), "bounciness");
    REFUSED(glide(game.ball, 0, 0, 1), "not a collider");
    REFUSED(glide(game.top, 0, 0, 0), "seconds");
    REFUSED(glide(game.top, 0, 0, 1e-200), "seconds");
    REFUSED(glide(game.paddle, 0, 560, 1), "travel");
    const Entity heavy = world.add_ball({}, {.radius = 8, .mass = 1});
    REFUSED(ball_resize(heavy, {8, 8}), "needs a radius");
    REFUSED(step(3601), "an hour");
    world.remove(heavy);
    REFUSED(add_ball({}, {.ignores = {1, 32}}), "ball.ignores");
    REFUSED(add(with({.radius = -1})), "ball_collider.radius");
    REFUSED(add(with({.half_segment = {1e200, 0}})), "half_segment");
    REFUSED(add(with({.half_extents = {1, 1}, .radius = 1})), "cannot go with");
    REFUSED(add(with({.layer = -1})), "ball_collider.layer");
    REFUSED(add({{}, {}, BallCollider{{}, ColliderKind::sensor}, {}, Brick{}}),
            "cannot be a sensor");
    REFUSED(ball_resize(game.ball, {1, -1}), "ball_resize: half_extents");
    REFUSED(ball_set_radius(game.ball, -1), "ball_set_radius: radius");
    REFUSED(ball_set_max_speed(game.ball, -1), "ball_set_max_speed: speed");
    REFUSED(ball_set_ignores(game.ball, {99}), "ball_set_ignores: layers");
    REFUSED(ball_set_piercing(game.top, true), "not a ball");
    REFUSED(ball_ignore_overlaps({}), "stale");
    REFUSED(paddle_set_speed(game.paddle, -1), "paddle_set_speed: speed");
    REFUSED(brick_set_hits(world.bricks()[0], -1), "brick_set_hits: hits");
    REFUSED(brick_set_hits(game.top, 1), "not a brick");
    REFUSED(set_tag({}, 1), "stale");
    REFUSED(collider(game.ball), "not a collider");
    REFUSED(cast_ray({}, {}), "cast_ray: direction");
    REFUSED(cast_ray({}, {1, 0}, -1), "max_distance");
    REFUSED(ball_path(game.ball, {}, -1), "ball_path: seconds");
    REFUSED(overlapping({{}, {-1, 0}}), "overlapping: box");
    CHECK(world.colliders().size() == 117);
}
