/// @file
/// Moving Pong's paddles with a finger.
#pragma once

#include <paddleball/core/input.hpp>

#include <array>

namespace paddleball {

/// Turns a drag up or down into that half of the court's keys, held for as
/// long as a paddle takes to go as far. So a game that can be played by keys
/// needs no code for it, and the finger need not cover the paddle.
/// @ingroup app
class PaddleDrag {
public:
    /// That of the lessons' paddles, in units per second.
    static constexpr double paddle_speed = 560;

    /// A finger that came down at `x` has moved `down` units further down.
    void add(double x, double down);

    /// Holds on `input` the keys for a step of `dt` seconds.
    void fill(Input& input, double dt);

    /// True if fill() would hold a key.
    bool is_under_way(double dt) const;

private:
    std::array<double, 2> owed_{}; // units down, for the left and the right
};

} // namespace paddleball
