// The sweep, deflection and prediction that a learner writes are the library's.
#include "ai.hpp"
#include "collision.hpp"
#include "deflect.hpp"

#include <catch.hpp>
#include <paddleball/physics.hpp>

namespace {

const pb::Box left_paddle{{30, 300}, {8, 48}};

pb::Box box_of(const Ball& ball) {
    return {ball.position, {ball.radius, ball.radius}};
}

} // namespace

TEST_CASE("the two sweeps find the same hits") {
    // On a lattice, corners, grazes and slides are all common.
    pb::Random random(12);
    int hits = 0;
    int corners = 0;
    for (int i = 0; i < 20000; ++i) {
        const Ball ball{
            {random.below(20) * 8.0 - 50, random.below(30) * 8.0 + 180},
            {random.below(9) * 100.0 - 400, random.below(9) * 100.0 - 400}};
        const pb::Vec2 apart = ball.position - left_paddle.center;
        if (std::abs(apart.x) < 16 && std::abs(apart.y) < 56) {
            continue; // only the library rescues a ball that starts inside
        }
        const auto ours = ::sweep(ball, left_paddle, 0.25);
        const auto library =
            pb::sweep(box_of(ball), ball.velocity, left_paddle, 0.25);
        CAPTURE(ball.position.x, ball.position.y, ball.velocity.x,
                ball.velocity.y);
        REQUIRE(ours.has_value() == library.has_value());
        if (ours && library) {
            REQUIRE(ours->time == close_to(library->entry, 1e-12));
            REQUIRE(ours->normal == library->normal);
            ++hits;
            corners += ours->normal.x * ours->normal.y != 0 ? 1 : 0;
        }
    }
    CHECK(hits > 1000);
    CHECK(corners > 20);
}

TEST_CASE("a World returns a shot as deflect does") {
    const double speed = GENERATE(300.0, 470.0, 1140.0);
    const double below = GENERATE(-55.0, -28.0, 0.0, 13.0, 50.0);
    pb::World world;
    world.add_paddle(left_paddle, {.min = 72, .max = 528});
    const pb::Entity shot =
        world.add_ball({60, 300 + below}, {.velocity = {-speed, 0}});
    world.step(0.1);

    Ball ball{{46, 300 + below}, {-speed, 0}};
    ::deflect(ball, left_paddle, 1);
    CHECK(world.ball(shot).velocity.x == close_to(ball.velocity.x));
    CHECK(world.ball(shot).velocity.y == close_to(ball.velocity.y));
    CHECK(world.ball(shot).rally == ball.rally);
}

TEST_CASE("the two predictions name the same place") {
    pb::Random random(23);
    for (int i = 0; i < 500; ++i) {
        const Ball ball{{random.between(50, 700), random.between(8, 592)},
                        {random.between(20, 900), random.between(-1100, 1100)}};
        const auto library = pb::predict(ball.position, ball.velocity,
                                         pb::Axis::vertical, 754, 8, 592);
        REQUIRE(library.value_or(-1) == close_to(::predict(ball, 754)));
    }
}
