// The flight that Part 8 ends with, beside the library's.
#include "flight.hpp"

#include <paddleball/physics.hpp>

#include <catch.hpp>

namespace {

struct Beach {
    pb::World world;
    pb::Entity ball;

    explicit Beach(const Ball& start)
        : ball(world.add_ball(start.position, {.velocity = start.velocity,
                                               .radius = ball_radius,
                                               .gravity = gravity,
                                               .drag = drag,
                                               .bounciness = bounciness})) {
        world.add_wall({{400, 610}, {500, 50}});
        world.add_wall({{-50, 0}, {50, 2000}});
        world.add_wall({{850, 0}, {50, 2000}});
        world.add({.position = {400, 520},
                   .ball_collider = pb::BallCollider{
                       .radius = net_radius, .half_segment = {0, 100}}});
    }
};

Ball any_lob(pb::Random& random) {
    return {{random.between(20, 370), random.between(100, 500)},
            {random.between(-600, 600), random.between(-800, 300)}};
}

} // namespace

// Our drag comes at the end of each tick, and the library's all through it.
// The net's round top would magnify that, so such a lob is followed no further.
// Nor is one that touches gently, for each has its own rules for resting.
TEST_CASE("a whole lob, through its bounces") {
    pb::Random random(7);
    int bounces = 0;
    for (int lob = 0; lob < 200; ++lob) {
        Ball ours = any_lob(random);
        Beach theirs(ours);
        for (int ticks = 0; ticks < 240; ++ticks) {
            bounces += fly(ours, {}) > 0 ? 1 : 0;
            theirs.world.step(tick);
            const auto& events = theirs.world.events();
            if ((ours.position - net_top).length() < 30 ||
                (!events.empty() && events[0].impact < least_impact + 2)) {
                break;
            }
            const pb::Vec2 error =
                theirs.world.position(theirs.ball) - ours.position;
            INFO("lob " << lob << ", tick " << ticks);
            REQUIRE(error.length() < 2);
        }
    }
    CHECK(bounces > 300);
}

TEST_CASE("each bounce, from the same start") {
    pb::Random random(7);
    int off_the_top = 0;
    for (int lob = 0; lob < 400; ++lob) {
        Ball ours = any_lob(random);
        for (int ticks = 0; ticks < 240; ++ticks) {
            const Ball before = ours;
            if (fly(ours, {}) == 0) {
                continue;
            }
            off_the_top += (ours.position - net_top).length() < 25 ? 1 : 0;
            fly(ours, {}); // in case the bounce was at the very end of its tick
            if (is_sliding(ours)) {
                break;
            }
            Beach theirs(before);
            theirs.world.step(2 * tick);
            const pb::BallState after = theirs.world.ball(theirs.ball);
            INFO("lob " << lob << ", tick " << ticks);
            REQUIRE((after.position - ours.position).length() < 0.05);
            REQUIRE((after.velocity - ours.velocity).length() < 2);
        }
    }
    CHECK(off_the_top > 10);
}
