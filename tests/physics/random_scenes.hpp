// Seeded random scenes, and comparing how they turn out.
#pragma once

#include "stage.hpp"

#include <paddleball/core/random.hpp>

using Scene = std::vector<Components>;

inline Components collider(Box box, ColliderKind kind = ColliderKind::wall) {
    return {box.center, {}, BallCollider{box.half_extents, kind}};
}

// Four walls, each 4 units thick, round the space within `half` of the origin.
inline Scene court(Vec2 half) {
    Scene scene;
    for (const double side : {-1.0, 1.0}) {
        scene.push_back(collider({{side * (half.x + 2), 0}, {2, half.y + 4}}));
        scene.push_back(collider({{0, side * (half.y + 2)}, {half.x + 4, 2}}));
    }
    return scene;
}

inline Vec2 any_direction(Random& random) {
    const double angle = random.between(0, 7);
    return {std::cos(angle), std::sin(angle)};
}

// Bricks that are flush or a ball apart, and balls that head for their seams
// and corners: exact ties everywhere. With a `unit` such as 0.1 the ties are
// still there, but rounding blurs them.
inline Scene lattice(Random& random, double unit, int balls) {
    const auto pick = [&](int most) {
        return random.below(2 * most + 1) - most;
    };
    Scene scene = court(Vec2{110, 110} * unit);
    for (int x = -5; x <= 5; ++x) {
        for (int y = -5; y <= 5; ++y) {
            if (random.chance(0.3)) {
                scene.push_back(collider(
                    {Vec2{20.0 * x, 20.0 * y} * unit, Vec2{10, 10} * unit}));
                scene.back().brick = Brick{.hits = 1 + random.below(3)};
            }
        }
    }
    for (int i = 0; i < balls; ++i) {
        const double half = random.chance(0.7) ? 5 : 10;
        const Vec2 position{10.0 * pick(10), 10.0 * pick(10)};
        const Vec2 velocity{100.0 * pick(2), 100.0 * pick(2)};
        Components ball{position * unit,
                        Ball{.half_extents = Vec2{half, half} * unit,
                             .velocity = velocity * unit}};
        // From inside a brick, two ways out can be equally good.
        if (std::none_of(scene.begin(), scene.end(), [&](const Components& c) {
                const Vec2 apart = (c.position - ball.position) / unit;
                return c.brick && std::max(std::abs(apart.x),
                                           std::abs(apart.y)) < half + 9.9;
            })) {
            scene.push_back(ball);
        }
    }
    return scene;
}

struct Outcome {
    std::vector<Vec2> balls; // Each ball's position and velocity.
    int bricks_standing = 0;
    std::size_t events = 0;

    bool operator==(const Outcome& other) const {
        return bricks_standing == other.bricks_standing &&
               events == other.events &&
               std::equal(balls.begin(), balls.end(), other.balls.begin(),
                          [](Vec2 a, Vec2 b) { return a == About(b); });
    }
};

inline Outcome outcome_of(const Stage& stage, std::size_t events) {
    Outcome outcome{.events = events};
    outcome.bricks_standing = stage.world.bricks_standing();
    for (const Entity ball : stage.world.balls()) {
        outcome.balls.push_back(stage.at(ball));
        outcome.balls.push_back(stage.velocity(ball));
    }
    return outcome;
}

inline Outcome play(const Scene& scene, int seconds, int fps,
                    int symmetry = 0) {
    Stage stage{{symmetry}, World({.max_bounces = 10'000})};
    for (const Components& parts : scene) {
        stage.add(parts);
    }
    return outcome_of(stage, stage.play(seconds, seconds * fps).size());
}

// How far a ball is inside a box; negative if it is clear.
inline double depth(const Box& ball, const Box& box) {
    const Vec2 apart = ball.center - box.center;
    const Vec2 reach = ball.half_extents + box.half_extents;
    return std::min(reach.x - std::abs(apart.x), reach.y - std::abs(apart.y));
}
