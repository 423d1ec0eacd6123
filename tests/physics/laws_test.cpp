// Forces and meetings, beside a second opinion on each.
#include "tables.hpp"

using namespace tables;

namespace {

// A second opinion on flight: the laws themselves, in very small steps.
Vec2 integrated(Ball ball, double seconds) {
    const auto pull = [&](Vec2 v) {
        return ball.gravity - v * (ball.drag + ball.friction / v.length());
    };
    const double dt = seconds / 2000;
    Vec2 position;
    for (int step = 0; step < 2000; ++step) {
        const Vec2 midway = ball.velocity + pull(ball.velocity) * (dt / 2);
        position += midway * dt;
        ball.velocity += pull(midway) * dt;
    }
    return position;
}

} // namespace

TEST_CASE("free flight follows the laws of motion") {
    Random random;
    for (int shot = 0; shot < seeds(100); ++shot) {
        const Ball ball{
            .velocity = {random.between(400, 900), random.between(-600, 600)},
            .gravity = {0, random.between(-900, 900)},
            .drag = random.between(0, 1),
            .friction = shot % 2 * random.between(0, 100)};
        World world;
        const Entity entity = world.add_ball({}, ball);
        world.step(1);
        const Vec2 error = world.position(entity) - integrated(ball, 1);
        REQUIRE(error.length() < (ball.friction > 0 ? 0.02 : 1e-4));
    }
}

TEST_CASE("balls meet when and as the textbook says") {
    Random random;
    for (int shot = 0; shot < seeds(300); ++shot) {
        // Work back from a touch at a known time, along a known normal.
        const double time = random.between(0.01, 0.9);
        const Vec2 normal = any_direction(random);
        const auto any_ball = [&] {
            return Ball{.velocity =
                            any_direction(random) * random.between(0, 3e3),
                        .radius = random.between(0.5, 40),
                        .bounciness = random.between(0, 1),
                        .mass = random.between(0.1, 10)};
        };
        const Ball a = any_ball();
        const Ball b = any_ball();
        const double closing = model::inner(b.velocity - a.velocity, normal);
        if (closing < 1) {
            continue;
        }
        World world;
        const Entity first = world.add_ball(
            normal * (a.radius + b.radius) - a.velocity * time, a);
        const Entity second = world.add_ball(-b.velocity * time, b);
        world.step(1);
        REQUIRE(world.events().size() == 1);
        REQUIRE(about(world.events()[0].time, time));
        const Vec2 impulse = normal * (1 + a.bounciness * b.bounciness) *
                             closing / (1 / a.mass + 1 / b.mass);
        REQUIRE(world.velocity(first) == About(a.velocity + impulse / a.mass));
        REQUIRE(world.velocity(second) == About(b.velocity - impulse / b.mass));
    }
}

TEST_CASE("a ball that bounces under gravity keeps to the true parabolas") {
    Random random;
    for (int shot = 0; shot < seeds(50); ++shot) {
        const Vec2 up = any_direction(random);
        const Vec2 along{-up.y, up.x};
        const Ball ball{.velocity = any_direction(random) * 200,
                        .radius = 8,
                        .gravity =
                            up * -900 + along * random.between(-500, 500),
                        .bounciness = random.between(0.6, 1)};
        World world;
        world.add({{}, {}, BallCollider{.half_segment = along * 1e4}});
        const Entity entity = world.add_ball(up * 308, ball);
        world.step(2);

        // Across the slope it is a drop of 300, and along it a steady pull.
        const double rise = model::inner(ball.velocity, up);
        double speed = std::sqrt(rise * rise + 2 * 900 * 300);
        double time = (rise + speed) / 900;
        REQUIRE(!world.events().empty());
        for (const Event& event : world.events()) {
            const Vec2 free =
                ball.velocity * time + ball.gravity * (time * time / 2);
            const Vec2 expected = up * 8 + along * model::inner(free, along);
            REQUIRE(std::abs(event.time - time) < 1e-4);
            REQUIRE((event.position - expected).length() < 0.1);
            REQUIRE(std::abs(event.impact - speed) < 0.1);
            REQUIRE(event.ball == entity);
            speed *= ball.bounciness;
            time += 2 * speed / 900;
        }
    }
}

TEST_CASE("the clock changes nothing for a ball that is not on it") {
    for (int seed = 0; seed < seeds(20); ++seed) {
        Random random(seed);
        Scene scene = lattice(random, 1, 3);
        const Outcome alone = play(scene, 2, 60);
        scene.push_back({{0, 900}, Ball{.gravity = {0, 900}}});
        CAPTURE(seed);
        CHECK(alone == play(scene, 2, 50));
    }
}
