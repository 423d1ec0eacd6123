// Gravity, drag, friction and bounciness, and coming to rest.
#include "stage.hpp"

namespace {

constexpr Vec2 down{0, 900};

Entity drop(Stage& stage, Vec2 from, Vec2 velocity, double bounciness) {
    return stage.add({from, Ball{.velocity = velocity,
                                 .radius = 8,
                                 .gravity = down,
                                 .bounciness = bounciness}});
}

} // namespace

TEST_CASE("a dull ball falls, bounces ever lower, and then slides") {
    IN_EVERY_DIRECTION(stage);
    const int fps = GENERATE(2, 144);
    stage.wall({{0, 468}, {5000, 10}});
    const Entity ball = drop(stage, {0, 0}, {100, 0}, 0.5);
    stage.play(0.5, fps / 2);
    CHECK(stage.at(ball) == About(50, 112.5));
    CHECK(stage.velocity(ball) == About(100, 450));
    CHECK(about(stage.play(1, fps).at(0).impact, 900));
    CHECK(stage.at(ball) == About(150, 337.5));
    stage.play(2, 2 * fps);
    CHECK(stage.play(2, 2 * fps).empty());
    CHECK(stage.at(ball) == About(550, 450));
    CHECK(stage.velocity(ball) == About(100, 0));
}

TEST_CASE("friction stops a ball, and drag slows it") {
    IN_EVERY_DIRECTION(stage);
    const Entity rough =
        stage.add({{}, Ball{.velocity = {300, 0}, .friction = 100}});
    const Entity light = stage.add({{}, Ball{.velocity = {300, 0}, .drag = 1}});
    stage.play(1, 50);
    CHECK(stage.at(light) == About(300 * (1 - std::exp(-1.0)), 0));
    CHECK(stage.velocity(light) == About(300 * std::exp(-1.0), 0));
    stage.play(2, 7);
    CHECK(stage.at(rough) == About(450, 0));
    CHECK_FALSE(stage.world.ball(rough).moving);
    stage.play(30);
    CHECK(stage.at(light) == About(300, 0));
    CHECK_FALSE(stage.world.ball(light).moving);
}

TEST_CASE("a ball slides down a slope, unless friction holds it") {
    IN_EVERY_DIRECTION(stage);
    const double friction = GENERATE(0, 140, 600);
    stage.segment({-400, -300}, {400, 300});
    const Vec2 start{4.8, -6.4};
    const Entity ball = drop(stage, start, {}, 0.3);
    stage.world.ball_set_friction(ball, friction);
    CHECK(stage.play(1, 60).empty());
    const double gone = std::max(540 - friction, 0.0) / 2;
    CHECK(stage.at(ball) == About(start + Vec2{0.8, 0.6} * gone));
    CHECK(stage.world.ball(ball).moving == (gone > 0));
}

TEST_CASE("a ball slides over seams without catching") {
    IN_EVERY_DIRECTION(stage);
    for (int i = 0; i < 20; ++i) {
        stage.brick({{20.0 * i, 18}, {10, 10}});
    }
    const Entity ball = stage.add({{},
                                   Ball{.velocity = {120, 0},
                                        .radius = GENERATE(0.0, 8.0),
                                        .gravity = down}});
    CHECK(stage.play(3, 180).empty());
    CHECK(stage.at(ball) == About(360, 0));
}

TEST_CASE("a dull ball rests in a V, a corner or a tube, and stays there") {
    IN_EVERY_DIRECTION(stage);
    const int which = GENERATE(0, 1, 2, 3);
    if (which < 2) {
        stage.segment({-200, which * -900.0}, {0, 150});
        stage.segment({0, 150}, {300, which * -900.0});
    } else {
        stage.segment({-100, 100}, {100, 150});
        stage.wall({{23, 0}, {10, 300}});
        stage.wall({{which == 2 ? -90.0 : -13, 0}, {10, 300}});
    }
    const Entity ball = drop(stage, {5, 0}, {40, 0}, GENERATE(0.0, 0.7));
    stage.play(30, 30);
    const Vec2 rest = stage.at(ball);
    CHECK(rest.y > 50);
    CHECK_FALSE(stage.world.ball(ball).moving);
    CHECK(stage.play(1, 144).empty());
    CHECK(stage.at(ball) == rest);
}

TEST_CASE("a resting ball falls when what holds it up goes") {
    Stage stage;
    World& world = stage.world;
    const Entity brick = stage.brick({{0, 18}, {30, 10}});
    const Entity ball = drop(stage, {}, {}, 0.5);
    CHECK(stage.play(1, 60).empty());
    REQUIRE_FALSE(world.ball(ball).moving);
    SECTION("broken by another ball") {
        stage.ball({0, 34}, {0, -1000});
        stage.play(1.0 / 120);
    }
    SECTION("broken by the game") {
        world.brick_set_hits(brick, 0);
    }
    SECTION("removed") {
        world.remove(brick);
    }
    SECTION("placed") {
        world.place(brick, {100, 0});
    }
    SECTION("ignored") {
        world.ball_set_ignores(ball, {0});
    }
    stage.play(1, 60);
    CHECK(stage.at(ball) == About(0, 450));
}

TEST_CASE("a ball that is held, was reset or has scored does not fall") {
    Stage stage;
    World& world = stage.world;
    const Entity goal = stage.goal({{0, 100}, {30, 10}});
    const Entity scored = drop(stage, {}, {}, 1);
    const Entity reset = drop(stage, {}, {}, 1);
    const Entity held = drop(stage, {}, {}, 1);
    world.ball_reset(reset, 200, 0);
    world.ball_hold(held, goal, 300, 0);
    CHECK(stage.play(2, 60).size() == 1);
    CHECK(stage.at(scored) == About(0, 82));
    CHECK(stage.at(reset) == About(200, 0));
    CHECK(stage.at(held) == About(300, 100));
    world.ball_set_velocity(reset, {});
    world.remove(goal);
    stage.play(1, 60);
    CHECK(stage.at(reset) == About(200, 450));
    CHECK(stage.at(held) == About(300, 550));
}

TEST_CASE("bouncinesses multiply, and a bumper stops at the top speed") {
    IN_EVERY_DIRECTION(stage);
    const Entity wall = stage.wall({{115, 0}, {10, 900}});
    const Entity ball = stage.ball({}, {400, 300});
    const auto [bounciness, x] = GENERATE(
        std::pair{0.0, 0.0}, std::pair{0.5, -100.0}, std::pair{4.0, -800.0});
    stage.world.ball_set_bounciness(ball, 0.5);
    stage.world.collider_set_bounciness(wall, bounciness);
    World capped = stage.world;
    CHECK(stage.play(1).size() == 1);
    CHECK(stage.velocity(ball) == About(x, 300));
    capped.collider_set_bounciness(wall, 1e100);
    capped.step(1);
    CHECK(about(capped.ball(ball).speed, 1150));
}

TEST_CASE("forces can change in the middle of a tick") {
    Stage stage;
    const Entity ball = stage.ball({}, {100, 0});
    stage.play(0.123);
    stage.world.ball_set_gravity(ball, down);
    stage.play(0.504);
    stage.wall({stage.at(ball) - Vec2{0.3, 6.1}, {1, 1}}); // Just behind it.
    CHECK(stage.play(0.496).empty());
    stage.world.ball_set_gravity(ball, {});
    stage.play(1);
    CHECK(stage.at(ball) == About(212.3, 1350));
}
