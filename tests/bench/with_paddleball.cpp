#include "bench.hpp"

#include <paddleball/physics.hpp>

#include <limits>

namespace bench {

Step paddleball_step(const Scene& scene) {
    paddleball::World world;
    for (const Box& wall : scene.walls) {
        world.add_wall(wall);
    }
    for (const Box& brick : scene.bricks) {
        world.add_brick(brick, {.hits = std::numeric_limits<int>::max()});
    }
    for (const Shot& shot : scene.balls) {
        world.add_ball(shot.position,
                       {.half_extents = {ball_radius, ball_radius},
                        .velocity = shot.velocity});
    }

    // A position is worked out when it is read, so reading is part of the job.
    return [world, balls = world.balls()]() mutable {
        world.step(dt);
        for (const paddleball::Entity ball : balls) {
            sink = world.position(ball).x;
        }
        return world.events().size();
    };
}

} // namespace bench
