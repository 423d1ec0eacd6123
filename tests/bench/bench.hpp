// The benchmark's scenes, and the two engines that play them.
#pragma once

#include <paddleball/core/box.hpp>

#include <functional>
#include <vector>

namespace bench {

using paddleball::Box;
using paddleball::Vec2;

inline constexpr double dt = 1.0 / 120;
inline constexpr double ball_radius = 8;

struct Shot {
    Vec2 position;
    Vec2 velocity;
};

struct Scene {
    const char* name = "";
    std::vector<Box> walls;
    std::vector<Box> bricks; // Unbreakable, so the work stays the same.
    std::vector<Shot> balls;
};

std::vector<Scene> scenes();

// A scene set up in one engine. Calling it plays one step, reads where each
// ball is, and returns how many contacts there were.
using Step = std::function<std::size_t()>;

Step paddleball_step(const Scene& scene);

// Empty if the benchmark was built without Box2D.
Step box2d_step(const Scene& scene);

// Keeps the compiler from leaving out work whose result is not used.
inline volatile double sink = 0;

} // namespace bench
