// What must hold under forces, tried on many seeded tables.
#include "busy_worlds.hpp"
#include "internals.hpp"
#include "tables.hpp"

using namespace tables;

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

} // namespace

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

TEST_CASE("dull balls come to rest") {
    for (int seed = 1; seed < seeds(45); seed += 3) {
        Table table(seed, false);
        World& world = table.world;
        for (const Entity ball : world.balls()) {
            world.ball_set_bounciness(ball, world.ball(ball).bounciness * 0.8);
            world.ball_set_drag(ball, 0); // Or it creeps down a gentle slope.
        }
        world.step(90);
        const std::vector<Vec2> rest = snapshot(world);
        world.step(1);
        CAPTURE(seed);
        CHECK(world.events().empty());
        CHECK(snapshot(world) == rest);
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
