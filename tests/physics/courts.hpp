// The games' courts, for tests that play whole games. Needs no Catch2.
#pragma once

#include <paddleball/physics.hpp>

namespace courts {

using namespace paddleball;

inline constexpr double frame = 1.0 / 60;

struct Pong {
    World world;
    Entity ball = world.add_ball({400, 300});
    Entity top = world.add_wall({{400, -10}, {420, 10}});
    Entity bottom = world.add_wall({{400, 610}, {420, 10}});
    Entity left_goal = world.add_goal({{-10, 300}, {10, 300}});
    Entity right_goal = world.add_goal({{810, 300}, {10, 300}});
    Entity left = add_paddle(30);
    Entity right = add_paddle(770);

    // They run right up to the walls.
    Entity add_paddle(double x) {
        return world.add_paddle(
            {{x, 300}, {8, 48}},
            {.min = 48, .max = 552, .control = Control::ai});
    }
};

struct Breakout {
    World world;
    Entity ball = world.add_ball({400, 400});
    Entity top = world.add_wall({{400, -10}, {420, 10}});
    Entity left = world.add_wall({{-10, 300}, {10, 320}});
    Entity right = world.add_wall({{810, 300}, {10, 320}});
    Entity floor = world.add_goal({{400, 610}, {420, 10}});
    Entity paddle =
        world.add_paddle({{400, 560}, {48, 8}}, {.axis = Axis::horizontal,
                                                 .min = 48,
                                                 .max = 752,
                                                 .control = Control::ai,
                                                 .ai_speed = 2000,
                                                 .ai_error = 40,
                                                 .ai_predict = true,
                                                 .ai_reaction = 0});

    Breakout() {
        for (int row = 0; row < 8; ++row) {
            for (int column = 0; column < 14; ++column) {
                world.add_brick(
                    {{62.0 + 52 * column, 90.0 + 20 * row}, {26, 10}});
            }
        }
    }
};

// Balls rain through pegs and bumpers onto a floor that a mallet sweeps.
struct Pachinko {
    World world;
    Entity mallet = world.add({{0, 380}, {}, BallCollider{.radius = 20}});
    std::vector<Entity> balls;

    Pachinko() {
        world.add_wall({{0, 410}, {220, 10}});
        world.add_wall({{-210, 0}, {10, 2000}});
        world.add_wall({{210, 0}, {10, 2000}});
        for (int row = 0; row < 5; ++row) {
            for (int column = -3; column < 4; ++column) {
                world.add(
                    {{50.0 * column + row % 2 * 20, 80.0 + 50 * row},
                     {},
                     BallCollider{.radius = 5,
                                  .half_segment = Vec2{6, 2} * (row % 2),
                                  .bounciness = column == 0 ? 2.0 : 1.0}});
            }
        }
        for (int i = 0; i < 20; ++i) {
            balls.push_back(
                world.add_ball({19.0 * i - 180, 0}, {.radius = 5.0 + i % 4,
                                                     .gravity = {0, 900},
                                                     .drag = i % 3 * 0.4,
                                                     .friction = i % 2 * 60.0,
                                                     .bounciness = i % 5 * 0.25,
                                                     .mass = i % 7 * 0.5}));
        }
    }

    void play(int step) {
        if (step % 200 == 0) {
            world.glide(mallet, step % 400 == 0 ? 170 : -170, 375, 0.7);
        }
        if (step % 20 == 0) {
            world.ball_set_velocity(balls[step / 20 % balls.size()],
                                    {90, -900});
        }
        world.step(frame);
    }
};

} // namespace courts
