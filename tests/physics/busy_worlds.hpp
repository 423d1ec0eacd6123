// Seeded worlds of boxes, in which a game does all that it can between steps:
// bricks slide, jump, come and go, and paddles crowd the balls. They use only
// calls that version 1.0 had, so its results can be the yardstick.
#pragma once

#include "seeded_game.hpp"

#include <algorithm>

namespace seeded_game {

class BusyWorld {
public:
    explicit BusyWorld(int seed)
        : random_(seed), unit_(seed % 2 == 0 ? 1 : 0.7),
          churn_(seed / 2 % 4 * 0.3),
          world_({.seed = 5, .max_bounces = seed % 7 == 0 ? 2 : 64}) {
        for (const double side : {-1.0, 1.0}) {
            world_.add_wall(
                {Vec2{side * 215, 0} * unit_, Vec2{5, 220} * unit_});
            world_.add_wall(
                {Vec2{0, side * 215} * unit_, Vec2{220, 5} * unit_});
        }
        world_.add_goal({on_lattice(), Vec2{5, 5} * unit_});
        for (int i = seed % 5 * 15; i >= 0; --i) {
            add_brick();
        }
        for (int i = seed % 3 * (seed % 11); i > 0; --i) {
            add_paddle();
        }
        for (int i = 0; i < 8; ++i) {
            const double half = random_.chance(0.6) ? 5 * unit_ : 10 * unit_;
            world_.add_ball(on_lattice(), {.half_extents = {half, half}});
        }
    }

    World& world() { return world_; }

    std::uint64_t hash(int steps) {
        Hash hash;
        for (int step = 0; step < steps; ++step) {
            serve_and_steer();
            if (random_.chance(churn_)) {
                change_bricks();
            }
            world_.step(random_.chance(0.9) ? 1.0 / 60 : 0.25);
            hash.add(world_);
            hash.add(world_.dropped_time());
        }
        return hash.value;
    }

private:
    double pick(int most) { return random_.below(2 * most + 1) - most; }
    Vec2 on_lattice() { return Vec2{20 * pick(9), 20 * pick(9)} * unit_; }

    Entity any_of(const std::vector<Entity>& entities) {
        return entities[random_.below(static_cast<int>(entities.size()))];
    }

    void add_brick() {
        const Box box{on_lattice(), Vec2{10, 10} * unit_};
        world_.add_brick(box, {.hits = 1 + random_.below(3)});
    }

    void add_paddle() {
        Components parts{on_lattice()};
        parts.ball_collider = {Vec2{15 + 5 * pick(2), 15 + 5 * pick(2)} * unit_,
                               static_cast<ColliderKind>(random_.below(2))};
        parts.paddle = {static_cast<Axis>(random_.below(2)),
                        random_.chance(0.5) ? 8.0 : 400.0, -190 * unit_,
                        190 * unit_, static_cast<Control>(random_.below(3))};
        parts.paddle->ai_predict = random_.chance(0.5);
        if (random_.chance(0.3)) {
            parts.brick = Brick{.hits = 4};
        }
        world_.add(parts);
    }

    void serve_and_steer() {
        for (const Entity ball : world_.balls()) {
            if (!world_.ball(ball).moving) {
                world_.place(ball, on_lattice());
                const Vec2 way{pick(2), pick(2)};
                const double blur = random_.chance(0.5) ? 0 : pick(99);
                world_.ball_set_velocity(ball,
                                         (way * 100 + Vec2{blur}) * unit_);
            }
        }
        for (const Entity paddle : world_.paddles()) {
            if (random_.chance(0.05)) {
                world_.paddle_set_input(paddle, pick(1));
            }
        }
    }

    void change_bricks() {
        const std::vector<Entity> bricks = world_.bricks();
        const Entity brick = any_of(bricks);
        const int choice = random_.below(20);
        if (choice == 0) {
            world_.bricks_reset();
        } else if (choice < 10) {
            world_.remove(brick);
            add_brick();
        } else if (choice < 13) {
            const std::vector<Entity> paddles = world_.paddles();
            for (const Entity each : bricks) {
                if (std::count(paddles.begin(), paddles.end(), each) == 0) {
                    world_.place(each, world_.position(each) + Vec2{0.1, 0});
                }
            }
        } else {
            world_.remove(world_.add({}));
        }
    }

    Random random_;
    double unit_;
    double churn_; // The chance that bricks change before a step.
    World world_;
};

} // namespace seeded_game
