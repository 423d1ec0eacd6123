#include <paddleball/physics.hpp>

#include <cstdio>

namespace pb = paddleball;

int main() {
    pb::World world({.seed = 7});

    // A box is a centre and half extents. y points down.
    world.add_wall({{400, -10}, {420, 10}});
    world.add_wall({{400, 610}, {420, 10}});
    world.add_goal({{-10, 300}, {10, 300}});
    world.add_brick({{200, 300}, {10, 300}}, {.hits = 2, .points = 5});
    const pb::Entity paddle =
        world.add_paddle({{770, 300}, {8, 48}}, {.min = 48, .max = 552});
    const pb::Entity ball = world.add_ball({400, 300});

    world.paddle_set_control(paddle, pb::Control::ai);
    world.paddle_set_ai(paddle, 500, 20, true, 0.1);
    world.ball_serve(ball, 2, 1);

    int score = 0;
    while (world.ball(ball).moving) {
        world.step(1.0 / 60);
        for (const pb::Event& event : world.events()) {
            score += event.points;
            if (event.other == paddle) {
                std::printf("returned at %.0f units/s\n", event.speed);
            } else if (event.destroyed) {
                std::printf("broke the brick\n");
            } else if (event.kind == pb::EventKind::goal) {
                std::printf("goal, with %d points\n", score);
            }
        }
    }
}
