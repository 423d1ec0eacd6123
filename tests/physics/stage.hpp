// Staging a scene once and playing it in all eight directions.
#pragma once

#include <catch.hpp>
#include <paddleball/physics.hpp>

#if __has_include(<catch2/generators/catch_generators_range.hpp>)
#include <catch2/generators/catch_generators_range.hpp>
#endif

#include <algorithm>
#include <cmath>
#include <ostream>
#include <utility>

namespace paddleball {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) {
    return out << '(' << v.x << ", " << v.y << ')';
}

} // namespace paddleball

using namespace paddleball;

// An expected value, which anything within 1e-6 equals.
struct About {
    Vec2 value;

    About(double x, double y) : value{x, y} {}
    explicit About(Vec2 v) : value(v) {}

    friend bool operator==(Vec2 v, const About& about) {
        return (v - about.value).length() <= 1e-6;
    }
    friend std::ostream& operator<<(std::ostream& out, const About& about) {
        return out << about.value;
    }
};

inline bool about(double value, double expected) {
    return std::abs(value - expected) <= 1e-6;
}

// One of the eight symmetries of a square: mirror x, mirror y, swap the two.
struct Symmetry {
    int bits = 0;

    Vec2 flip(Vec2 v) const {
        return {(bits & 1) != 0 ? -v.x : v.x, (bits & 2) != 0 ? -v.y : v.y};
    }
    Vec2 swap(Vec2 v) const { return (bits & 4) != 0 ? Vec2{v.y, v.x} : v; }
    Vec2 apply(Vec2 v) const { return swap(flip(v)); }
    Vec2 undo(Vec2 v) const { return flip(swap(v)); }

    double sign_along(Axis axis) const {
        return axis == Axis::vertical ? flip({1, 1}).y : flip({1, 1}).x;
    }
    Axis swap(Axis axis) const {
        const bool vertical = (axis == Axis::vertical) != ((bits & 4) != 0);
        return vertical ? Axis::vertical : Axis::horizontal;
    }

    Components apply(Components parts) const {
        parts.position = apply(parts.position);
        if (auto& ball = parts.ball) {
            ball->half_extents = swap(ball->half_extents);
            ball->velocity = apply(ball->velocity);
            ball->gravity = apply(ball->gravity);
        }
        if (auto& collider = parts.ball_collider) {
            collider->half_extents = swap(collider->half_extents);
            collider->half_segment = apply(collider->half_segment);
        }
        if (auto& paddle = parts.paddle) {
            if (sign_along(paddle->axis) < 0) {
                paddle->min = -std::exchange(paddle->max, -paddle->min);
            }
            paddle->axis = swap(paddle->axis);
        }
        return parts;
    }
};

// A world that is built and read through a symmetry.
struct Stage {
    Symmetry symmetry;
    World world;

    Entity add(const Components& parts) {
        return world.add(symmetry.apply(parts));
    }
    Entity ball(Vec2 position, Vec2 velocity, double half = 5) {
        return add({position,
                    Ball{.half_extents = {half, half}, .velocity = velocity}});
    }
    Entity round_ball(Vec2 position, Vec2 velocity, double radius = 8) {
        return add({position, Ball{.velocity = velocity, .radius = radius}});
    }
    Entity peg(Vec2 center, double radius) {
        return add({center, {}, BallCollider{.radius = radius}});
    }
    Entity segment(Vec2 from, Vec2 to, double radius = 0) {
        return add(
            {(from + to) / 2,
             {},
             BallCollider{.radius = radius, .half_segment = (to - from) / 2}});
    }
    Entity sensor(Box box) { return collider(box, ColliderKind::sensor); }
    Entity collider(Box box, ColliderKind kind,
                    std::optional<Paddle> paddle = {},
                    std::optional<Brick> brick = {}) {
        return add({box.center,
                    {},
                    BallCollider{box.half_extents, kind},
                    paddle,
                    brick});
    }
    Entity wall(Box box) { return collider(box, ColliderKind::wall); }
    Entity goal(Box box) { return collider(box, ColliderKind::goal); }
    Entity brick(Box box, Brick brick = {}) {
        return collider(box, ColliderKind::wall, {}, brick);
    }
    Entity paddle(Box box, Paddle paddle = {}) {
        return collider(box, ColliderKind::paddle, paddle);
    }

    void drive(Entity paddle, double input) {
        const Axis axis = symmetry.swap(world.paddle(paddle).axis);
        world.paddle_set_control(paddle, Control::input);
        world.paddle_set_input(paddle, input * symmetry.sign_along(axis));
    }

    void glide(Entity collider, Vec2 to, double seconds) {
        world.glide(collider, symmetry.apply(to).x, symmetry.apply(to).y,
                    seconds);
    }

    // The events of `steps` steps, with their times counted from the first.
    std::vector<Event> play(double seconds, int steps = 1) {
        std::vector<Event> events;
        for (int step = 0; step < steps; ++step) {
            world.step(seconds / steps);
            for (Event event : world.events()) {
                event.time += seconds / steps * step;
                event.position = symmetry.undo(event.position);
                event.normal = symmetry.undo(event.normal);
                event.velocity = symmetry.undo(event.velocity);
                events.push_back(event);
            }
        }
        return events;
    }

    Vec2 at(Entity entity) const {
        return symmetry.undo(world.position(entity));
    }
    Vec2 velocity(Entity ball) const {
        return symmetry.undo(world.ball(ball).velocity);
    }
};

// Runs the rest of a test case once for each symmetry, on `stage`.
#define IN_EVERY_DIRECTION(stage)                                              \
    const int symmetry = GENERATE(range(0, 8));                                \
    CAPTURE(symmetry);                                                         \
    Stage stage {                                                              \
        Symmetry {                                                             \
            symmetry                                                           \
        }                                                                      \
    }
