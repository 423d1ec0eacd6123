#include <paddleball/physics.hpp>

// The ball touches the wall at x = 90, and has 60 of its 150 units left.
double x_after_a_bounce() {
    paddleball::World world;
    world.add_wall({{100, 0}, {2, 50}});
    const auto ball = world.add_ball({0, 0}, {.velocity = {300, 0}});
    world.step(0.5);
    return world.position(ball).x;
}
