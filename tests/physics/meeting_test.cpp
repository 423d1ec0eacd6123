// Balls that meet, and colliders that glide.
#include "stage.hpp"

namespace {

Entity puck(Stage& stage, Vec2 at, Vec2 velocity = {}, double mass = 1,
            double bounciness = 1) {
    return stage.add({at, Ball{.velocity = velocity,
                               .radius = 8,
                               .bounciness = bounciness,
                               .mass = mass}});
}

double least_distance(const World& world) {
    double least = 1e9;
    const std::vector<Entity> balls = world.balls();
    for (std::size_t i = 0; i < balls.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Vec2 apart =
                world.position(balls[i]) - world.position(balls[j]);
            least = std::min(least, apart.length());
        }
    }
    return least;
}

} // namespace

TEST_CASE("two balls with a mass share their momentum") {
    IN_EVERY_DIRECTION(stage);
    const Entity light = puck(stage, {}, {300, 0});
    const Entity heavy = puck(stage, {166, 0}, {}, 3);
    const Entity ghost = puck(stage, {80, 0}, {}, 0);
    const bool dull = GENERATE(false, true);
    stage.world.ball_set_bounciness(heavy, dull ? 0 : 1);
    stage.world.ball_reset(heavy, stage.world.position(heavy).x,
                           stage.world.position(heavy).y);
    const std::vector<Event> events = stage.play(1, 7);
    REQUIRE(events.size() == 1);
    CHECK(events[0].kind == EventKind::ball);
    CHECK((events[0].ball == light && events[0].other == heavy));
    CHECK((about(events[0].time, 0.5) && about(events[0].impact, 300)));
    CHECK(events[0].normal == About(-1, 0));
    CHECK(stage.velocity(light) == About(dull ? 75 : -150, 0));
    CHECK(stage.velocity(heavy) == About(dull ? 75 : 150, 0));
    CHECK(stage.at(ghost) == About(80, 0));
}

TEST_CASE("a tight rack breaks with no overlap, and keeps its momentum") {
    Stage stage;
    const double bounciness = GENERATE(0.0, 0.5, 0.95, 1.0);
    const Vec2 shot{GENERATE(900.0, 1e5), GENERATE(0.0, 9.0)};
    puck(stage, {-100, 0}, shot, 1, bounciness);
    for (int row = 0; row < 5; ++row) {
        for (int i = 0; i <= row; ++i) {
            puck(stage, {row * 8 * std::sqrt(3.0), 16.0 * i - 8 * row}, {}, 1,
                 bounciness);
        }
    }
    for (int step = 0; step < 100; ++step) {
        stage.play(0.003);
        REQUIRE(least_distance(stage.world) > 16 - 1e-6);
        REQUIRE(stage.world.dropped_time() == 0);
    }
    Vec2 momentum;
    for (const Entity ball : stage.world.balls()) {
        momentum += stage.velocity(ball);
    }
    CHECK(momentum == About(shot));
}

TEST_CASE("a heap neither overlaps nor leaks, and comes to rest") {
    Stage stage;
    stage.segment({-60, -900}, {-60, 0});
    stage.segment({60, -900}, {60, 0});
    stage.segment({-60, 0}, {60, 0});
    const double bounciness = GENERATE(0.0, 0.6);
    for (int i = 0; i < 40; ++i) {
        const Entity ball = puck(stage, {i * 37 % 100 - 50.0, -20.0 - 17 * i},
                                 {}, 1 + i % 3, bounciness);
        stage.world.ball_set_gravity(ball, {0, 900});
    }
    for (int step = 0; step < 200; ++step) {
        stage.play(0.1);
        REQUIRE(least_distance(stage.world) > 16 - 1e-6);
    }
    CHECK(stage.play(1).empty());
    for (const Entity ball : stage.world.balls()) {
        CHECK(std::abs(stage.at(ball).x) < 52 + 1e-6);
        CHECK(stage.at(ball).y < -8 + 1e-6);
        CHECK_FALSE(stage.world.ball(ball).moving);
    }
}

TEST_CASE("a glide strikes with its own velocity, and ends where it was sent") {
    IN_EVERY_DIRECTION(stage);
    const Entity mallet =
        stage.add({{-128, 0},
                   {},
                   BallCollider{.kind = GENERATE(ColliderKind::wall,
                                                 ColliderKind::paddle),
                                .radius = 20}});
    const Entity ball = puck(stage, {});
    stage.glide(mallet, {122, 0}, 0.5);
    CHECK(stage.play(0.25, GENERATE(1, 13)).size() == 1);
    CHECK(stage.symmetry.undo(stage.world.velocity(mallet)) == About(500, 0));
    CHECK(stage.velocity(ball) == About(1000, 0));
    stage.play(0.75, 9);
    CHECK(stage.at(ball) == About(800, 0));
    CHECK(stage.at(mallet) == Vec2{122, 0});
    CHECK(stage.world.velocity(mallet) == Vec2{});
    CHECK(stage.world.paddles().empty());
}

TEST_CASE("a mallet stops short rather than push a puck through a rail") {
    IN_EVERY_DIRECTION(stage);
    stage.segment({100, -500}, {100, 500});
    const Entity mallet = stage.peg({}, 20);
    const Entity ball = puck(stage, {50, 0}, {}, 1, GENERATE(0.0, 0.8, 1.0));
    const double seconds = GENERATE(1e-6, 0.5);
    for (int push = 0; push < 5; ++push) {
        stage.glide(mallet, {300, 0}, seconds);
        stage.play(0.5, 30);
        CHECK(stage.at(ball).x < 92 + 1e-6);
        CHECK(stage.at(ball).x - stage.at(mallet).x > 28 - 1e-6);
    }
    CHECK(stage.at(mallet).x > 63);
}

TEST_CASE("a lift carries a resting ball up, and lets it down") {
    Stage stage;
    const Entity lift = stage.wall({{0, 18}, {50, 10}});
    const Entity ball = puck(stage, {}, {}, 0, 0);
    stage.world.ball_set_gravity(ball, {0, 900});
    stage.play(0.1);
    stage.glide(lift, {0, -82}, 2);
    CHECK(stage.play(1, 60).size() == 1);
    CHECK(stage.at(ball) == About(0, -50));
    stage.play(2, 60);
    stage.glide(lift, {0, 18}, 2);
    CHECK(stage.play(3, 180).size() <= 2);
    CHECK(stage.at(ball) == About(0, 0));
    CHECK_FALSE(stage.world.ball(ball).moving);
}
