#include "bench.hpp"

#include <paddleball/physics.hpp>

#include <limits>

namespace bench {

namespace {

using namespace paddleball;

Components brick_of(const Scene& scene, std::size_t index) {
    const Box& box = scene.bricks[index];
    Components parts{.position = box.center,
                     .ball_collider = BallCollider{box.half_extents},
                     .brick = Brick{.hits = std::numeric_limits<int>::max()}};
    if (scene.is_peg(index)) {
        parts.ball_collider = {.radius = peg_radius};
    } else if (scene.is_slope(index)) {
        parts.ball_collider = {.radius = slope_radius,
                               .half_segment = box.half_extents};
    }
    if (scene.play == Play::sliding) {
        parts.paddle = {Axis::horizontal, slide_speed, box.center.x - 100,
                        box.center.x + 100, Control::input};
    }
    return parts;
}

struct Game {
    Scene scene;
    World world;
    std::vector<Entity> bricks;
    std::vector<Entity> balls;
    std::size_t steps = 0;
    double shift = 0; // How far the placed bricks have gone.

    void play_with_bricks() {
        if (scene.play == Play::changing) {
            const std::size_t index = scene.brick_changed_in(steps);
            const Components parts = brick_of(scene, index);
            world.remove(bricks[index]);
            bricks[index] = world.add(parts);
        } else if (scene.play == Play::placed) {
            shift += way_in(steps) * slide_speed * dt;
            for (std::size_t i = 0; i < bricks.size(); ++i) {
                world.place(bricks[i], scene.bricks[i].center + Vec2{shift, 0});
            }
        } else if (scene.play == Play::sliding && steps % steps_each_way == 0) {
            for (const Entity brick : bricks) {
                world.paddle_set_input(brick, way_in(steps));
            }
        }
    }

    // A position is worked out when it is read, so reading is part of the job.
    std::size_t operator()() {
        if (scene.play != Play::still) {
            play_with_bricks();
        }
        world.step(dt);
        ++steps;
        for (const Entity ball : balls) {
            const Vec2 position = world.position(ball);
            sink = position.x;
            if (position.y > scene.bottom) {
                world.place(ball, {position.x, 20});
                world.ball_set_velocity(ball, {});
            }
        }
        return world.events().size();
    }
};

} // namespace

Step paddleball_step(const Scene& scene) {
    Game game{scene};
    for (const Box& wall : scene.walls) {
        game.world.add_wall(wall);
    }
    for (std::size_t i = 0; i < scene.bricks.size(); ++i) {
        game.bricks.push_back(game.world.add(brick_of(scene, i)));
    }
    for (const Box& line : scene.lines) {
        game.world.add({line.center,
                        {},
                        BallCollider{.radius = slope_radius,
                                     .half_segment = line.half_extents}});
    }
    Ball ball{.half_extents = {ball_radius, ball_radius},
              .radius = scene.shapes == Shapes::boxes ? 0 : ball_radius,
              .gravity = {0, scene.gravity},
              .bounciness = scene.bounciness,
              .mass = scene.balls_meet ? 1.0 : 0.0};
    for (const Shot& shot : scene.balls) {
        ball.velocity = shot.velocity;
        game.balls.push_back(game.world.add_ball(shot.position, ball));
    }
    return game;
}

} // namespace bench
