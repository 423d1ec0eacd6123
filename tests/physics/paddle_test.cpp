// Paddles: their faces and ends, how they move, and pinches.
#include "stage.hpp"

#include <numbers>

namespace {

Vec2 at_degrees(double degrees, double speed) {
    const double angle = degrees * std::numbers::pi / 180;
    return Vec2{std::cos(angle), std::sin(angle)} * speed;
}

} // namespace

TEST_CASE("a paddle's face aims the ball and speeds it up") {
    IN_EVERY_DIRECTION(stage);
    const Entity paddle = stage.paddle({{0, 0}, {5, 45}});

    SECTION("by where the paddle is at the moment of contact") {
        const Entity ball = stage.ball({60, 3}, {-1000, 0});
        stage.drive(paddle, 1);
        stage.play(0.1);
        CHECK(stage.velocity(ball) == About(at_degrees(-25, 1026)));
        CHECK(stage.world.ball(ball).rally == 1);
    }
    SECTION("up to its top speed, even from above it") {
        const Entity ball = stage.ball({60, 0}, {-GENERATE(1140.0, 9000.0), 0});
        CHECK(stage.play(0.1).at(0).speed == 1150);
        CHECK(stage.velocity(ball) == Vec2{1150, 0});
    }
    SECTION("and its corner counts as its face") {
        const Entity ball = stage.ball({40, 90}, {-300, -400});
        stage.play(0.2);
        CHECK(stage.velocity(ball) == About(at_degrees(50, 526)));
    }
    SECTION("and a wall then mirrors what heads into it") {
        const Entity ball = stage.ball({40, -15}, {-300, 400});
        stage.wall({{0, 40}, {100, 10}});
        CHECK(stage.play(0.2).size() == 2);
        CHECK(stage.velocity(ball) == About(at_degrees(-25, 526)));
    }
    SECTION("once, when two paddles are hit together") {
        stage.paddle({{0, 90}, {5, 45}});
        const Entity ball = stage.ball({40, 45}, {-300, 0});
        CHECK(stage.play(0.2).size() == 2);
        CHECK(stage.velocity(ball) == About(326, 0));
        CHECK(stage.world.ball(ball).rally == 1);
    }
}

TEST_CASE("an end cap is a mirror that never runs the ball over") {
    IN_EVERY_DIRECTION(stage);
    const double speed = GENERATE(0.0, 100.0, 2000.0);
    const Entity paddle = stage.paddle({{0, 0}, {5, 45}}, {.speed = speed});
    const Entity ball = stage.ball({0, 60}, {3, -200});
    stage.drive(paddle, 1);

    const auto events = stage.play(0.1, GENERATE(1, 9));
    REQUIRE(events.size() == 1);
    CHECK(events[0].kind == EventKind::paddle);
    CHECK(stage.velocity(ball) == Vec2{3, std::fmax(speed, 200)});
    CHECK(stage.world.ball(ball).rally == 0);
}

TEST_CASE("a paddle goes at full speed to its limit, and rests there") {
    IN_EVERY_DIRECTION(stage);
    const Entity paddle = stage.paddle({{0, 0}, {5, 45}}, {.max = 56});
    const Entity early = stage.ball({60, 28}, {-1000, 0});
    const Entity late = stage.ball({510, 56}, {-1000, 0});
    stage.drive(paddle, 7);
    stage.play(1);
    CHECK(stage.at(paddle) == Vec2{0, 56});
    CHECK(stage.velocity(early) == About(1026, 0));
    CHECK(stage.velocity(late) == About(1026, 0));

    stage.drive(paddle, -0.5);
    stage.play(0.1, 4);
    CHECK(stage.at(paddle) == About(0, 28));
    stage.world.paddle_set_control(paddle, Control::none);
    stage.play(1);
    CHECK(stage.at(paddle) == About(0, 28));
}

TEST_CASE("a paddle passes over a stopped ball") {
    IN_EVERY_DIRECTION(stage);
    const Entity ball = stage.ball({0, 100}, {});
    stage.drive(stage.paddle({{0, 0}, {5, 45}}), 1);
    CHECK(stage.play(1, 10).empty());
    CHECK(stage.at(ball) == Vec2{0, 100});
}

TEST_CASE("a paddle that pinches a ball against a wall stops short") {
    IN_EVERY_DIRECTION(stage);
    const int steps = GENERATE(1, 7, 60);
    const double rising = GENERATE(0.0, 30.0, 900.0);
    stage.wall({{0, -2}, {1000, 2}});
    const Entity paddle = stage.paddle({{0, 80}, {45, 50}}, {.min = 50});
    const Entity ball = stage.ball({0, 12}, {40, -rising});
    stage.drive(paddle, -1);

    CHECK(stage.play(0.25, steps).size() < 12);
    CHECK(stage.play(0.75, steps).empty());
    CHECK(stage.world.dropped_time() == 0);
    CHECK(stage.at(ball).x == close_to(40));
    CHECK(stage.at(ball).y == close_to(5.1, 0.1 + 1e-9));
    CHECK(stage.at(paddle).y == close_to(60.1, 0.1 + 1e-9));

    SECTION("and goes on once the ball has slid out and flown off") {
        stage.play(1, 2 * steps);
        CHECK(stage.at(ball).y > 100);
        CHECK(stage.at(paddle).y == 50);
    }
    SECTION("and lets the ball bounce again as it backs away") {
        stage.drive(paddle, 0.1);
        CHECK_FALSE(stage.play(0.1, steps).empty());
        CHECK(stage.at(paddle).y == close_to(65.7, 0.1 + 1e-9));
    }
}

TEST_CASE("a pinched paddle stops for the other balls too") {
    IN_EVERY_DIRECTION(stage);
    stage.wall({{0, -2}, {1000, 2}});
    const Entity paddle = stage.paddle({{0, 80}, {5, 50}});
    const Entity other = stage.ball({510, 60}, {-1000, 0});
    stage.ball({0, 5}, {1, 0});
    stage.drive(paddle, -1);
    stage.play(1);
    CHECK(stage.velocity(other) == About(1026, 0));
}

TEST_CASE("a ball slides through a gap that it only just fits") {
    IN_EVERY_DIRECTION(stage);
    const double clearance = GENERATE(0.0, 1e-12, 1e-6, 0.1);
    const int steps = GENERATE(1, 7);
    stage.wall({{0, 15}, {20, 10}});
    stage.wall({{40, 15}, {20, 10}});
    const Entity roof = stage.brick({{20, -15 - clearance}, {40, 10}});
    const Entity ball = stage.ball({0, 0}, {100, 300});

    SECTION("and flies on at its old velocity") {
        CHECK(stage.play(1, steps).empty());
        CHECK(stage.world.dropped_time() == 0);
        CHECK(stage.at(ball) == About(100, 105));
    }
    SECTION("until another ball breaks one side") {
        stage.ball({0, -60 - clearance}, {0, 100});
        CHECK(stage.play(1, steps).size() == 2);
        CHECK(stage.world.brick(roof).hits_left == 0);
        CHECK(stage.at(ball) == About(100, -210));
    }
}

TEST_CASE("a pinch against a brick does it no damage") {
    IN_EVERY_DIRECTION(stage);
    const int steps = GENERATE(1, 60);
    const Entity paddle = stage.paddle({{0, 0}, {8, 48}});
    const Entity brick = stage.brick({{0, 210}, {300, 10}});
    const Entity ball = stage.ball({0, 150}, {5, 0}, 8);
    stage.drive(paddle, 1);
    CHECK(stage.play(1, steps).size() == 1);
    CHECK(stage.at(ball) == About(5, 192));
    CHECK(stage.at(paddle) == About(0, 136));
    CHECK(stage.world.brick(brick).hits_left == 1);
}
