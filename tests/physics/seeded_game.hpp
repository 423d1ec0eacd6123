// Ten seeded minutes that use every rule, boiled down to one number. It must
// be the same with every compiler, so this needs nothing but the library.
#pragma once

#include "courts.hpp"

#include <paddleball/core/random.hpp>

#include <cstdint>
#include <cstring>

namespace seeded_game {

using namespace paddleball;

// What hash() gives. A change to the rules changes it, and nothing else may.
inline constexpr std::uint64_t expected_hash = 0xc1867c55e46633ee;

// FNV-1a, over the exact bits of each number.
struct Hash {
    std::uint64_t value = 0xcbf29ce484222325;

    void add(double number) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &number, sizeof bits);
        for (int shift = 0; shift < 64; shift += 8) {
            value = (value ^ ((bits >> shift) & 0xff)) * 0x100000001b3;
        }
    }

    void add(Vec2 v) {
        add(v.x);
        add(v.y);
    }

    void add(const World& world) {
        for (const Event& event : world.events()) {
            add(event.time);
            add(event.other.index);
            add(event.position);
            add(event.speed);
        }
        for (const Entity ball : world.balls()) {
            add(world.position(ball));
            add(world.ball(ball).velocity);
        }
        for (const Entity paddle : world.paddles()) {
            add(world.position(paddle));
        }
    }
};

inline std::uint64_t hash() {
    courts::Pong pong{World({.seed = 2024})};
    World& world = pong.world;
    world.paddle_set_control(pong.left, Control::input);
    world.paddle_set_ai(pong.right, 420, 60, true, 0.1);
    world.add_ball({400, 300}, {.half_extents = {5, 5}});
    world.add_ball({400, 300}, {.speed_gain = 400, .max_speed = 9000});
    for (int row = 0; row < 12; ++row) {
        for (const double x : {350.0, 370.0, 430.0, 450.0}) {
            world.add_brick({{x, 80.0 + 40 * row}, {10, 20}}, {.hits = 2});
        }
    }

    Random random(7);
    Hash hash;
    for (int frame = 0; frame < 10 * 60 * 60; ++frame) {
        for (const Entity ball : world.balls()) {
            if (!world.ball(ball).moving) {
                // Compilers differ on which argument they work out first.
                const double x = random.chance(0.5) ? 1 : -1;
                const double y = random.between(-1, 1);
                world.ball_reset(ball, 400 + 45 * x, 300);
                world.ball_serve(ball, x, y);
            }
        }
        if (random.chance(0.05)) {
            world.paddle_set_input(pong.left, random.between(-1.5, 1.5));
        }
        if (world.bricks_standing() < 10) {
            world.bricks_reset();
        }
        world.step(courts::frame);
        hash.add(world);
    }
    return hash.value;
}

} // namespace seeded_game
