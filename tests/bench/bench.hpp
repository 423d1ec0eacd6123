// The benchmark's scenes, and the two engines that play them.
#pragma once

#include <paddleball/core/box.hpp>

#include <functional>
#include <limits>
#include <string>
#include <vector>

namespace bench {

using paddleball::Box;
using paddleball::Vec2;

inline constexpr double dt = 1.0 / 120;
inline constexpr double ball_radius = 8;
inline constexpr double peg_radius = 16;
inline constexpr double slope_radius = 2;

// Moving bricks go this fast, and turn round after this many steps.
inline constexpr double slide_speed = 8;
inline constexpr std::size_t steps_each_way = 240;

struct Shot {
    Vec2 position;
    Vec2 velocity;
};

// What the game does to the bricks in every step.
enum class Play {
    still,
    changing, // It removes one, and adds another in its place.
    sliding,  // Each has a Paddle part, and is driven from side to side.
    placed,   // The game moves each itself, with World::place.
};

enum class Shapes {
    boxes,
    round_balls,
    pegs_and_slopes, // Round balls too. A slope is its box's diagonal.
    pegs,
};

struct Scene {
    std::string name;
    std::vector<Box> walls;
    std::vector<Box> bricks; // Unbreakable, so the work stays the same.
    std::vector<Shot> balls;
    Play play = Play::still;
    Shapes shapes = Shapes::boxes;
    std::string still; // The name of the same scene standing still.

    std::vector<Box>
        lines; // Each is its box's diagonal; the extents have signs.
    double gravity = 0;
    double bounciness = 1;
    bool balls_meet = false;

    // The game lifts a ball that has fallen past this y back to the top.
    double bottom = std::numeric_limits<double>::infinity();

    bool is_peg(std::size_t brick) const {
        return shapes == Shapes::pegs ||
               (shapes == Shapes::pegs_and_slopes && brick % 2 == 0);
    }
    bool is_slope(std::size_t brick) const {
        return shapes == Shapes::pegs_and_slopes && brick % 2 != 0;
    }

    // A large prime takes the changes all over the court.
    std::size_t brick_changed_in(std::size_t step) const {
        return step * 7919 % bricks.size();
    }
};

// 1 or -1: the way that moving bricks go in a step.
inline double way_in(std::size_t step) {
    return step / steps_each_way % 2 == 0 ? 1 : -1;
}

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
