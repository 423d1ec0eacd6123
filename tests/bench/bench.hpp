// The benchmark's scenes, and how a step in one is timed.
#pragma once

#include <paddleball/core/box.hpp>

#include <algorithm>
#include <ctime>
#include <optional>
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

// How long to measure for.
struct Effort {
    int warm_up_steps = 240;
    int rounds = 12;
    double seconds = 0.08; // Of processor time in each round.
};

struct Result {
    double nanoseconds = 0; // For each ball, for each step.
    double contacts = 0;    // For each ball, for each simulated second.
};

Result time_paddleball(const Scene& scene, const Effort& effort);

// Nothing if the benchmark was built without Box2D.
std::optional<Result> time_box2d(const Scene& scene, const Effort& effort);

// Keeps the compiler from leaving out work whose result is not used.
inline volatile double sink = 0;

// Times `step`, which returns its count of contacts. Processor time leaves out
// the turns that other programs take. They can still slow a round down, by
// sharing the caches, but never speed one up: so the fastest round counts.
template <class Step>
Result measure(const Scene& scene, const Effort& effort, Step step) {
    const auto now = [] { return double(std::clock()) / CLOCKS_PER_SEC; };
    for (int i = 0; i < effort.warm_up_steps; ++i) {
        step();
    }

    // Reading the clock costs more than a small step, so do it seldom.
    const std::size_t balls = scene.balls.size();
    const std::size_t batch = 10'000 / balls + 1;
    std::vector<Result> rounds;
    for (int round = 0; round < effort.rounds; ++round) {
        const double start = now();
        double ball_steps = 0;
        double contacts = 0;
        while (now() - start < effort.seconds) {
            for (std::size_t i = 0; i < batch; ++i) {
                contacts += static_cast<double>(step());
            }
            ball_steps += static_cast<double>(batch * balls);
        }
        rounds.push_back(
            {(now() - start) * 1e9 / ball_steps, contacts / ball_steps / dt});
    }
    return *std::min_element(
        rounds.begin(), rounds.end(),
        [](Result a, Result b) { return a.nanoseconds < b.nanoseconds; });
}

} // namespace bench
