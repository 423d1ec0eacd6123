// The two games' courts, for tests that play whole games. Needs no Catch2.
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

} // namespace courts
