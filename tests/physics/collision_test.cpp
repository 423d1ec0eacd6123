// Balls and still colliders. Scenes that people have reported as bugs in their
// own games are in tests/scene.
#include "stage.hpp"

TEST_CASE("an event tells the whole story of a touch, once") {
    IN_EVERY_DIRECTION(stage);
    const Entity ball = stage.ball({0, 0}, {300, 400});
    const Entity brick = stage.brick({{40, 40}, {5, 30}}, {2, 3});

    // The contact is exactly at the end of the step.
    const auto events = stage.play(0.1, GENERATE(1, 3, 7));
    REQUIRE(events.size() == 1);
    CHECK(about(events[0].time, 0.1));
    CHECK(events[0] == Event{ball, events[0].time, EventKind::brick, brick,
                             Vec2{30, 40}, Vec2{-1, 0}, 500, 3, 1, false});
    CHECK(stage.play(0.1).empty());
}

TEST_CASE("a lone corner flips both axes, and a graze does nothing") {
    IN_EVERY_DIRECTION(stage);
    const Entity brick = stage.brick({{0.1, 0.1}, {10, 10}}, {.hits = 2});
    const Entity hitter = stage.ball({-15.2, -15.2}, {7, 7});
    const Entity grazer = stage.ball({-15.2, -14.6}, {7, -7});
    CHECK(stage.play(1).size() == 1);
    CHECK(stage.velocity(hitter) == Vec2{-7, -7});
    CHECK(stage.velocity(grazer) == Vec2{7, -7});
    CHECK(stage.world.brick(brick).hits_left == 1);
}

TEST_CASE("a goal among other contacts") {
    IN_EVERY_DIRECTION(stage);
    const Entity ball = stage.ball({0, -10}, {100, 100});
    stage.goal({{25, -50}, {10, 50}});
    stage.goal({{25, 50}, {10, 50}});

    SECTION("a seam between two goals scores once") {
        CHECK(stage.play(1).size() == 1);
        CHECK(stage.at(ball) == About(10, 0));
        CHECK_FALSE(stage.world.ball(ball).moving);
    }
    SECTION("a goal outranks a wall") {
        stage.wall({{0, 15}, {100, 10}});
        CHECK(stage.play(1).size() == 2);
        CHECK_FALSE(stage.world.ball(ball).moving);
    }
    SECTION("a paddle cancels a goal") {
        stage.paddle({{20, 0}, {5, 20}});
        const auto events = stage.play(1);
        REQUIRE(events.size() == 1);
        CHECK(events[0].kind == EventKind::paddle);
    }
    SECTION("a ball that starts inside a goal has scored") {
        stage.world.place(ball, stage.symmetry.apply(Vec2{25, 20}));
        CHECK(stage.play(1, 2).size() == 1);
        CHECK(stage.at(ball) == Vec2{25, 20});
    }
}

TEST_CASE("of two balls racing for a brick, the earlier breaks it") {
    IN_EVERY_DIRECTION(stage);
    const double lead = GENERATE(0.0, 1e-11, 1.0);
    stage.brick({{0, 0}, {10, 10}});
    const Entity older = stage.ball({-45, 0}, {100, 0});
    const Entity younger = stage.ball({0, 105 - lead}, {0, -300});

    const auto events = stage.play(1);
    REQUIRE(events.size() == 1);
    const bool tie = lead < tolerance;
    CHECK(events[0].ball == (tie ? older : younger));
    CHECK(stage.at(older) == About(tie ? -85 : 55, 0));
}

TEST_CASE("the events of many balls come in time order") {
    Stage stage;
    stage.wall({{-110, 0}, {10, 1000}});
    stage.wall({{110, 0}, {10, 1000}});
    for (int i = 0; i < 300; ++i) {
        stage.ball({0, 0}, {1000.0 + i % 100 * 7, 0});
    }
    const auto events = stage.play(1);
    CHECK(events.size() > 1500);
    CHECK(std::is_sorted(events.begin(), events.end(), [](auto& a, auto& b) {
        return std::pair(a.time, a.ball) < std::pair(b.time, b.ball);
    }));
}

TEST_CASE("lost time is summed over balls, and they carry on next step") {
    Stage stage{{}, World({.max_bounces = 1})};
    stage.wall({{-115, 0}, {10, 100}});
    stage.wall({{115, 0}, {10, 100}});
    const Entity ball = stage.ball({0, 0}, {1000, 0});
    stage.ball({0, 0}, {-500, 0});
    CHECK(stage.play(1).size() == 2);
    CHECK(about(stage.world.dropped_time(), 0.7 + 0.4));
    CHECK(stage.at(ball) == About(-100, 0));

    CHECK(stage.play(0.1).size() == 2);
    CHECK(stage.world.dropped_time() == 0);
    CHECK(stage.at(ball) == About(0, 0));
}

TEST_CASE("a ball inside solids leaves by the shortest free way") {
    IN_EVERY_DIRECTION(stage);
    const auto leaves = [&](Vec2 from, Vec2 velocity, Vec2 to, Vec2 after) {
        const Entity ball = stage.ball(from, velocity);
        CHECK(stage.play(0.01).empty());
        CHECK(stage.at(ball) == About(to + after * 0.01));
        CHECK(stage.velocity(ball) == after);
    };
    stage.brick({{0, 0}, {20, 10}});

    SECTION("reflecting only if it was heading in") {
        leaves({22, 0}, {-10, 3}, {25, 0}, {10, 3});
        leaves({22, 0}, {10, 3}, {25, 0}, {10, 3});
    }
    SECTION("not into the next box") {
        stage.brick({{40, 0}, {20, 10}});
        leaves({20, 1}, {3, -10}, {20, 15}, {3, 10});
    }
    SECTION("out of an inside corner") {
        stage.wall({{-30, 0}, {10, 100}});
        leaves({-17, 12}, {-10, -3}, {-15, 15}, {10, 3});
    }
    SECTION("not through a thin wall, though that is nearer") {
        stage.wall({{0, -10.5}, {100, 0.5}});
        leaves({0, -4}, {3, 10}, {0, 15}, {3, 10});
    }
    SECTION("when boxed in, through bricks rather than a wall") {
        stage.wall({{0, -10.5}, {100, 0.5}});
        for (const Vec2 center : {Vec2{-40, 0}, Vec2{40, 0}, Vec2{0, 20}}) {
            stage.brick({center, {20, 10}});
        }
        leaves({2, -1}, {3, 10}, {25, 15}, {3, 10});
    }
    SECTION("unless it is stopped") {
        leaves({22, 0}, {}, {22, 0}, {});
    }
}

TEST_CASE("a brick restored on a ball is not solid until the ball has left") {
    IN_EVERY_DIRECTION(stage);
    const Entity brick = stage.brick({{0, 0}, {20, 10}});
    stage.wall({{60, 0}, {10, 100}});
    stage.ball({0, 16}, {0, -100});
    const Entity ball = stage.ball({-30, 0}, {100, 0});
    CHECK(stage.play(0.3).size() == 1);
    CHECK(stage.world.bricks_standing() == 0);

    stage.world.bricks_reset();
    stage.world.bricks_reset();
    const auto events = stage.play(0.7, GENERATE(1, 10));
    REQUIRE(events.size() == 2);
    CHECK(events[1].other == brick);
    CHECK(stage.at(ball) == About(30, 0));
}

TEST_CASE("extreme sizes and speeds are no trouble") {
    IN_EVERY_DIRECTION(stage);
    SECTION("a point does not slip along a seam of walls with no thickness") {
        stage.wall({{10, -5}, {0, 5}});
        stage.wall({{10, 5}, {0, 5}});
        const Entity ball = stage.ball({0, 0}, {20, 0}, 0);
        stage.play(1);
        CHECK(stage.at(ball) == About(0, 0));
    }
    SECTION("a wall far longer, and far further off, than the ball is wide") {
        stage.wall({{1e15, 0}, {2, 1e90}});
        const Entity ball = stage.ball({0, 0}, {1e20, 1e10});
        CHECK(stage.play(1).size() == 1);
        CHECK(stage.velocity(ball) == Vec2{-1e20, 1e10});
    }
    SECTION("a small court far from the origin") {
        const Vec2 far{1e9 + 0.1, -1e9 - 0.3};
        for (const Vec2 side : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            stage.wall(
                {far + side * 50.1, side.x != 0 ? Vec2{2, 60} : Vec2{60, 2}});
        }
        const Entity ball = stage.ball(far, {700, 700});
        CHECK(stage.play(10, 100).size() == 162);
        CHECK((stage.at(ball) - far).length() < 61);
    }
    SECTION("a speed whose square is too small for a double") {
        const Entity ball = stage.ball({0, 0}, {3e-200, 4e-200});
        stage.world.ball_set_speed(ball, 500);
        CHECK(stage.velocity(ball) == About(300, 400));
    }
}
