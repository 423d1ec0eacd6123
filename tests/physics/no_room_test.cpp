// Balls that are very small, or too large for where they are.
#include "tables.hpp"

using namespace tables;

TEST_CASE("a paddle cannot squeeze the smallest ball out of a court") {
    IN_EVERY_DIRECTION(stage);
    for (const double side : {-1.0, 1.0}) {
        stage.segment({-100, 50 * side}, {100, 50 * side});
        stage.segment({100 * side, -50}, {100 * side, 50});
    }
    stage.drive(stage.add({{20, 0},
                           {},
                           BallCollider{.radius = 60},
                           Paddle{Axis::horizontal, 560, -200, 200}}),
                -1);
    const double size = GENERATE(0.0, 1e-8, 1e-6, 1e-3);
    const Entity ball = GENERATE(false, true)
                            ? stage.round_ball({-70, 0}, {450, -400}, size)
                            : stage.ball({-70, 0}, {450, -400}, size);
    stage.play(1, 60);
    CHECK(std::abs(stage.at(ball).x) <= 100);
    CHECK(std::abs(stage.at(ball).y) <= 50);
}

TEST_CASE("a ball that outgrows its part of a court stays in the court") {
    IN_EVERY_DIRECTION(stage);
    const std::vector<Vec2> corners{{-300, -60}, {300, 0}, {-300, 60}};
    for (std::size_t i = 0; i < 3; ++i) {
        stage.segment(corners[i], corners[(i + 1) % 3], 3);
    }
    const Entity divider = stage.segment({30, -130}, {70, 30}, 4);
    const Entity ball = stage.ball({80, 0}, {-407400, -913250}, 4);
    stage.play(103.0 / 240, 103);
    stage.world.ball_set_radius(ball, 22);
    stage.play(0.1, 24);
    const Vec2 trapped = stage.at(ball);
    CHECK(is_within(corners, trapped));
    CHECK(stage.world.ball(ball).moving);

    stage.world.remove(divider);
    stage.play(0.1, 24);
    CHECK(is_within(corners, stage.at(ball)));
    CHECK(stage.at(ball) != trapped);
}

TEST_CASE("no ball leaves a closed court, whatever it grows or shrinks to") {
    for (int seed = 0; seed < seeds(6); ++seed) {
        Table table(seed, seed % 2 == 0);
        Random& random = table.random;
        for (int step = 0; step < 24; ++step) {
            const Entity ball = table.world.balls()[random.below(6)];
            const double size =
                std::array{0.0, 1e-6, 20.0, 60.0, 900.0}.at(random.below(5)) *
                random.between(0.5, 1);
            table.world.ball_set_mass(ball, 0);
            if (random.chance(0.5)) {
                table.world.ball_set_radius(ball, size);
            } else {
                table.world.ball_resize(ball, {size, size / 2});
            }
            if (step % 4 == 0) {
                table.swing_mallet();
            }
            table.world.step(0.1);
            CAPTURE(seed, step);
            REQUIRE(table.holds_every_ball());
        }
    }
}

// Unbounded, this search would take minutes.
TEST_CASE("a ball with no room among many pegs gives up, or gets out") {
    Stage stage;
    for (int i = 0; i < 70 * 70; ++i) {
        const int row = i / 70;
        stage.peg({i % 70 * 30.0, row * 30.0}, 6);
    }
    const Entity ball = stage.round_ball({1035, 1035}, {100, 30});
    stage.world.ball_set_radius(ball, 16);
    CHECK(stage.play(1, 60).empty());
    stage.world.ball_set_radius(ball, 8);
    const Vec2 before = stage.at(ball);
    stage.play(0.01);
    CHECK(stage.at(ball) != before);
}

TEST_CASE("a ray from an outline hits at once if it heads in") {
    IN_EVERY_DIRECTION(stage);
    const int which = GENERATE(0, 1, 2);
    const Entity solid = which == 0   ? stage.wall({{10, 0}, {10, 10}})
                         : which == 1 ? stage.peg({10, 0}, 10)
                                      : stage.segment({3, -9}, {3, 9}, 3);
    const Vec2 inward = stage.symmetry.apply(Vec2{1, 0.3});
    const RayHit hit = stage.world.cast_ray({}, inward, 100).value_or(RayHit{});
    CHECK(hit.entity == solid);
    CHECK(about(hit.distance, 0));
    CHECK(stage.symmetry.undo(hit.normal) == About(-1, 0));
    CHECK_FALSE(stage.world.cast_ray({}, -inward, 100));
}

TEST_CASE("long slanted lines among many pegs are still found") {
    Random random;
    Stage stage;
    for (int i = 0; i < 900; ++i) {
        const int row = i / 30;
        stage.add({{i % 30 * 30.0, row * 30.0},
                   {},
                   BallCollider{.radius = 3, .layer = 1}});
    }
    for (int line = 0; line < seeds(40); ++line) {
        const BallCollider shape{.radius = line % 3 * 4.0,
                                 .half_segment = any_direction(random) * 400};
        const Entity slope = stage.add({{450, 450}, {}, shape});
        stage.play(0.01);
        for (int ray = 0; ray < 20; ++ray) {
            const Vec2 on =
                Vec2{450, 450} + shape.half_segment * random.between(-1, 1);
            const Vec2 from = on + any_direction(random) * 900;
            REQUIRE(stage.world.cast_ray(from, on - from, 901, {1}));
            REQUIRE(stage.world.overlapping({on, {50, 50}}, {1}) ==
                    std::vector{slope});
        }
        stage.world.remove(slope);
    }
}
