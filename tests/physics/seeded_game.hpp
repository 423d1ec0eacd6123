// Seeded games that use every rule, each boiled down to one number. It must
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

// What round_hash() gives, likewise.
inline constexpr std::uint64_t expected_round_hash = 0x3eb5f8aeae465f47;

// What falling_hash() gives.
inline constexpr std::uint64_t expected_falling_hash = 0x13fb8e112c632b1f;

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

inline std::uint64_t hash_of_play(courts::Pong& pong, int frames) {
    World& world = pong.world;
    Random random(7);
    Hash hash;
    for (int frame = 0; frame < frames; ++frame) {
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

// Ten minutes of boxes.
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

    return hash_of_play(pong, 10 * 60 * 60);
}

// Five minutes of every other pair of shapes, and of what flies through things.
inline std::uint64_t round_hash() {
    courts::Pong pong{World({.seed = 2025})};
    World& world = pong.world;
    world.paddle_set_control(pong.left, Control::input);
    world.paddle_set_ai(pong.right, 420, 60, true, 0.1);
    world.ball_set_radius(pong.ball, 8);
    world.add_ball({400, 300}, {.half_extents = {5, 7}, .ignores = {1}});
    world.add_ball({400, 300},
                   {.max_speed = 9000, .radius = 3, .piercing = true});
    for (int row = 0; row < 12; ++row) {
        const double y = 80.0 + 40 * row;
        world.add({{200, y}, {}, BallCollider{.radius = 6, .layer = row % 2}});
        world.add({{300, y}, {}, BallCollider{.radius = 9}, {}, Brick{2}});
        world.add_brick({{500, y}, {10, 20}}, {.hits = 2});
        world.add({{600, y},
                   {},
                   BallCollider{.radius = row % 3 * 1.5,
                                .half_segment = {12, row - 5.0}}});
    }
    world.add({{400, 100},
               {},
               BallCollider{.kind = ColliderKind::sensor, .radius = 30},
               Paddle{.min = 50, .max = 550, .control = Control::ai}});
    return hash_of_play(pong, 5 * 60 * 60);
}

// A minute of every force, with balls that meet, bumpers and a mallet.
inline std::uint64_t falling_hash() {
    courts::Pachinko game;
    Hash hash;
    for (int frame = 0; frame < 60 * 60; ++frame) {
        game.play(frame);
        hash.add(game.world);
    }
    return hash.value;
}

} // namespace seeded_game
