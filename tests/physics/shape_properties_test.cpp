// What must hold for every pair of shapes, tried on many seeded random scenes.
#include "tables.hpp"

#include <array>

using namespace tables;

namespace {

Ball any_ball(Random& random, bool round, double speed) {
    return {.half_extents = {random.between(1, 9), random.between(1, 9)},
            .max_speed = speed,
            .velocity = any_direction(random) * speed,
            .radius = round ? random.between(1, 9) : 0};
}

} // namespace

TEST_CASE("every pair, in every role, touches where the model says") {
    const bool round = GENERATE(false, true);
    const int which = GENERATE(range(0, 4));
    Random random(which);
    int hits = 0;
    for (int shot = 0; shot < 400; ++shot) {
        CAPTURE(round, which, shot);
        const auto role = std::array{EventKind::wall, EventKind::goal,
                                     EventKind::brick, EventKind::sensor}
                              .at(shot % 4);
        Components parts{any_direction(random) * 50,
                         {},
                         model::any_shape(random, which, 30)};
        if (role == EventKind::brick) {
            parts.brick = Brick{};
        } else if (role != EventKind::wall) {
            parts.ball_collider->kind = role == EventKind::goal
                                            ? ColliderKind::goal
                                            : ColliderKind::sensor;
        }
        const Ball ball = any_ball(random, round, 200);
        const Vec2 start =
            parts.position - ball.velocity / 2 + any_direction(random) * 25;
        const auto expected = model::first_touch(
            start, ball, model::figure_of(parts.position, *parts.ball_collider),
            1);

        Stage stage{{shot / 4 % 8}};
        stage.add(parts);
        stage.add({start, ball});
        const std::vector<Event> events = stage.play(1, 1 + shot % 3);
        REQUIRE(events.size() == (expected ? 1 : 0));
        if (expected) {
            ++hits;
            const Vec2 v = ball.velocity;
            const Vec2 normal = expected->normal;
            const Vec2 after = role == EventKind::goal ? Vec2{}
                               : role == EventKind::sensor
                                   ? v
                                   : v - normal * (2 * model::inner(v, normal));
            REQUIRE(events[0].kind == role);
            REQUIRE(events[0].position == About(start + v * expected->time));
            REQUIRE(events[0].normal == About(normal));
            REQUIRE(events[0].velocity / 200 == About(after / 200));
        }
    }
    CHECK(hits > 200);
}

TEST_CASE("no ball escapes a star or is run over, at speeds from 1e2 to 1e9") {
    const int seed = GENERATE(range(0, 64));
    CAPTURE(seed);
    Random random(seed);
    const std::vector<Vec2> corners = star(random);
    World world({.max_bounces = seed % 3 == 0 ? 2 : 40});
    for (const Components& parts : table(random, corners)) {
        world.add(parts);
    }
    // These run right through the walls, and crowd the balls into corners.
    for (int i = 0; i < 4; ++i) {
        const Axis axis = i % 2 == 0 ? Axis::vertical : Axis::horizontal;
        Components parts{
            Vec2{60, 60} * (i < 2 ? 1 : -1),
            {},
            model::any_shape(random, (i + seed) % 4, 25),
            Paddle{axis, random.between(50, 2000), -300, 300, Control::input}};
        parts.ball_collider->kind =
            i == 0 ? ColliderKind::wall : ColliderKind::paddle;
        world.add(parts);
    }
    for (int i = 0; i < 6; ++i) {
        world.add_ball(
            {}, any_ball(random, i % 3 != 0, std::pow(10.0, 2 + seed % 8)));
    }

    for (int step = 0; step < 60; ++step) {
        CAPTURE(step);
        world.paddle_set_input(world.paddles()[step % 4],
                               random.between(-2, 2));
        world.step(random.between(0.001, 0.1));
        bool sound = true;
        for (const Entity entity : world.balls()) {
            const BallState ball = world.ball(entity);
            const model::Figure figure = model::figure_of(ball.position, ball);
            sound = sound && is_within(corners, ball.position) && ball.moving;
            for (const Entity other : world.overlapping(world.box(entity))) {
                if (other.index < world.balls().front().index) {
                    const auto solid = model::figure_of(world.position(other),
                                                        world.collider(other));
                    sound = sound && ball.radius > 0 &&
                            model::clearance(figure, solid) > -1e-6;
                }
            }
        }
        REQUIRE(sound);
    }
}

TEST_CASE("among pegs and slopes, no frame rate or sensor changes the path") {
    const int seed = GENERATE(range(0, 30));
    CAPTURE(seed);
    Random random(seed);
    Scene scene = table(random, star(random));
    for (int i = 0; i < 4; ++i) {
        scene.push_back({{}, any_ball(random, i != 0, 700)});
        scene.back().ball->piercing = i == 1;
    }
    const Outcome expected = play(scene, 10, 1);
    CHECK(expected.events > 100);
    for (const int fps : {7, 60, 144}) {
        CAPTURE(fps);
        CHECK(play(scene, 10, fps) == expected);
    }

    for (int i = 0; i < 4; ++i) {
        scene.push_back(
            {any_direction(random) * 70, {}, model::any_shape(random, i, 60)});
        scene.back().ball_collider->kind = ColliderKind::sensor;
    }
    Outcome sensed = play(scene, 10, 1);
    CHECK(sensed.events > expected.events);
    CHECK(play(scene, 10, 60) == sensed);
    sensed.events = expected.events;
    CHECK(sensed == expected);
}
