// What must hold under forces, tried on many seeded tables.
#include "../../common/physics/src/step/state.hpp"
#include "busy_worlds.hpp"
#include "tables.hpp"

using namespace tables;

struct paddleball::detail::Internals {
    static void remember_nothing(World& world) {
        world.state().forecasts.remember_nothing();
    }
};

namespace {

// Where the balls are, and how fast they go, to the last bit.
std::vector<Vec2> snapshot(const World& world) {
    std::vector<Vec2> all;
    for (const Entity ball : world.balls()) {
        all.push_back(world.position(ball));
        all.push_back(world.velocity(ball));
    }
    return all;
}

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

TEST_CASE("nothing overlaps or leaks, whatever the speed or the mallet") {
    for (int seed = 0; seed < seeds(36); ++seed) {
        Table table(seed, seed % 5 == 0, seed % 7 == 0 ? 1e6 : 400);
        for (int step = 0; step < 100; ++step) {
            if (step % 8 == 0) {
                table.swing_mallet();
            }
            table.world.step(
                table.random.between(0, seed % 7 == 0 ? 0.01 : 0.1));
            CAPTURE(seed, step);
            REQUIRE(table.holds_every_ball());
            REQUIRE(table.deepest_overlap() < 1e-6);
        }
    }
}

TEST_CASE("nothing gains energy, and perfect balls keep theirs") {
    for (int seed = 0; seed < seeds(24); ++seed) {
        const bool perfect = seed % 4 == 0;
        Table table(seed, perfect);
        const double first = table.energy();
        double last = first;
        for (int step = 0; step < 1200; ++step) {
            table.world.step(perfect ? 0.05 : 1.0 / 120);
            CAPTURE(seed, step);
            REQUIRE(table.energy() <= last + 1e-9 * first);
            last = table.energy();
        }
        CAPTURE(seed);
        CHECK((!perfect || last > first * 0.9995));
    }
}

TEST_CASE("the frame rate, a copy and the cache change no bit of a game") {
    for (int seed = 0; seed < seeds(24); ++seed) {
        const auto play = [seed](int fps, bool forgetful) {
            Table table(seed, false);
            for (const Entity ball : table.world.balls()) {
                table.world.ball_set_drag(ball, 0.1); // All are on the clock.
            }
            if (forgetful) {
                detail::Internals::remember_nothing(table.world);
            }
            for (int step = 0; step < 4 * fps; ++step) {
                if (step % fps == 0) {
                    table.swing_mallet();
                    table.world = World(table.world);
                }
                table.world.step(1.0 / fps);
            }
            return snapshot(table.world);
        };
        CAPTURE(seed);
        const std::vector<Vec2> expected = play(1, false);
        CHECK(play(50, false) == expected);
        CHECK(play(144, false) == expected);
        CHECK(play(60, true) == expected);
    }
}

TEST_CASE("a busy world plays the same with no cache") {
    for (int seed = 0; seed < seeds(16); ++seed) {
        seeded_game::BusyWorld usual(seed);
        for (const Entity ball : usual.world().balls()) {
            usual.world().ball_set_gravity(
                ball, {0, ball.index % 2 * (seed % 2) * 300.0});
        }
        seeded_game::BusyWorld forgetful = usual;
        detail::Internals::remember_nothing(forgetful.world());
        CAPTURE(seed);
        CHECK(usual.hash(200) == forgetful.hash(200));
    }
}

TEST_CASE("a shot that is tried follows the curve that is played") {
    for (int seed = 0; seed < seeds(60); ++seed) {
        Table table(seed, false);
        World& world = table.world;
        world.step(0.013);
        const Entity ball = world.balls()[0];
        while (world.balls().size() > 1) {
            world.remove(world.balls()[1]);
        }
        const Vec2 shot = any_direction(table.random) * 300;
        const BallPath path = world.ball_path(ball, shot, 2);
        world.ball_set_velocity(ball, shot);
        world.step(2);
        CAPTURE(seed);
        if (path.events.size() < 64) {
            CHECK(path.points.back() == About(world.position(ball)));
            CHECK(path.events.size() == world.events().size());
        }
    }
}
