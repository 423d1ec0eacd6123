// Seeded tables: closed courts of slopes, pegs and bricks, with balls that have
// forces and masses.
#pragma once

#include "model.hpp"

#include <cstdlib>
#include <numbers>

namespace tables {

// How many seeds a property tries.
inline int seeds(int usual) {
    return std::getenv("PADDLEBALL_THOROUGH") != nullptr ? 50 * usual : usual;
}

// A star, whose points are acute corners and whose dents are joints.
inline std::vector<Vec2> star(Random& random) {
    std::vector<Vec2> corners;
    for (int i = 0; i < 10; ++i) {
        const double angle =
            (i + random.between(-0.2, 0.2)) * std::numbers::pi / 5;
        const double reach = i % 2 == 0 ? random.between(200, 600) : 110;
        corners.push_back(Vec2{std::cos(angle), std::sin(angle)} * reach);
    }
    return corners;
}

// A line to the right crosses the outline an odd number of times.
inline bool is_within(const std::vector<Vec2>& corners, Vec2 point) {
    bool within = false;
    Vec2 a = corners.back();
    for (const Vec2 b : corners) {
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            within = !within;
        }
        a = b;
    }
    return within;
}

inline Scene table(Random& random, const std::vector<Vec2>& corners) {
    Scene scene;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        scene.push_back({(from + to) / 2,
                         {},
                         BallCollider{.half_segment = (to - from) / 2}});
        from = to;
    }
    for (int i = 0; i < 8; ++i) {
        scene.push_back({any_direction(random) * random.between(45, 150),
                         {},
                         model::any_shape(random, i % 4, 20)});
        if (i >= 4) {
            scene.back().brick = Brick{.hits = 3};
        }
    }
    return scene;
}

struct Table {
    Random random;
    std::vector<Vec2> corners = star(random);
    World world;
    Entity mallet;

    // Perfect balls have only gravity, and perhaps a mass.
    Table(int seed, bool perfect, double speed = 400) : random(seed) {
        for (const Components& parts : table(random, corners)) {
            world.add(parts);
        }
        mallet = world.add({{}, {}, model::any_shape(random, seed % 4, 15)});
        const Vec2 gravity = seed % 3 == 0   ? Vec2{}
                             : seed % 3 == 1 ? Vec2{0, 900}
                                             : any_direction(random) * 500;
        while (world.balls().size() < 6) {
            const Entity ball =
                world.add_ball(any_direction(random) * random.between(30, 90),
                               any_ball(perfect, gravity, speed));
            if (world.overlapping(world.box(ball)).size() > 1) {
                world.remove(ball);
            }
        }
    }

    Ball any_ball(bool perfect, Vec2 gravity, double speed) {
        const auto perhaps = [&](double most) {
            return !perfect && random.chance(0.5) ? random.between(0, most) : 0;
        };
        Ball ball{.half_extents = {random.between(1, 8), random.between(1, 8)},
                  .velocity = any_direction(random) * speed,
                  .radius = random.chance(0.8) ? random.between(1, 9) : 0,
                  .gravity = gravity,
                  .drag = perhaps(2),
                  .friction = perhaps(200),
                  .bounciness = std::max(1 - perhaps(1.3), 0.0)};
        if (ball.radius > 0 && random.chance(0.8)) {
            ball.mass = random.between(0.2, 5);
        }
        return ball;
    }

    void swing_mallet() {
        const Vec2 to = any_direction(random) * random.between(0, 250);
        world.glide(mallet, to.x, to.y, random.between(0.02, 0.6));
    }

    // How deep any ball is in a solid or in another, by the model.
    double deepest_overlap() const {
        std::vector<model::Figure> solids;
        for (const Entity e : world.colliders()) {
            if (is_there(e)) {
                solids.push_back(
                    model::figure_of(world.position(e), world.collider(e)));
            }
        }
        double deepest = 0;
        std::vector<model::Figure> heavy;
        for (const Entity e : world.balls()) {
            const BallState ball = world.ball(e);
            const model::Figure figure = model::figure_of(ball.position, ball);
            const auto keep_off = [&](const std::vector<model::Figure>& all) {
                for (const model::Figure& other : all) {
                    deepest =
                        std::max(deepest, -model::clearance(figure, other));
                }
            };
            if (ball.moving || ball.mass > 0) {
                keep_off(solids);
            }
            if (ball.mass > 0) {
                keep_off(heavy);
                heavy.push_back(figure);
            }
        }
        return deepest;
    }

    bool is_there(Entity collider) const {
        const std::vector<Entity> bricks = world.bricks();
        return std::count(bricks.begin(), bricks.end(), collider) == 0 ||
               world.brick(collider).hits_left > 0;
    }

    bool holds_every_ball() const {
        return std::ranges::all_of(world.balls(), [&](Entity ball) {
            return is_within(corners, world.position(ball));
        });
    }

    // Heights count from below the lowest place that a star can reach.
    double energy() const {
        double sum = 0;
        for (const Entity e : world.balls()) {
            const BallState ball = world.ball(e);
            sum += (ball.mass > 0 ? ball.mass : 1) *
                   (ball.speed * ball.speed / 2 + 600 * ball.gravity.length() -
                    model::inner(ball.gravity, ball.position));
        }
        return sum;
    }
};

} // namespace tables
