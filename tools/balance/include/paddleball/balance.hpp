/// @file
/// Measures how well an AI plays Pong.
#pragma once

#include <paddleball/physics/components.hpp>

#include <functional>

namespace paddleball::balance {

inline constexpr double slowest_ball = 50;     ///< In units per second.
inline constexpr double fastest_ball = 10'000; ///< In units per second.

/// One AI at one ball speed.
struct Trial {
    Paddle ai;               ///< Only the four `ai_` settings are read.
    double ball_speed = 470; ///< Of each serve, in units per second.
    double speed_gain = 0;   ///< Units per second gained on each hit.
    std::uint64_t seed = 1;  ///< The same seed gives the same Tally.
    int shots = 2000;        ///< How many balls are sent at the AI.
};

/// What became of the shots.
struct Tally {
    int returns = 0; ///< Sent back.
    int misses = 0;  ///< Let into the goal.
};

/// Returns per miss, and its 95% interval. With no misses, `value` and `high`
/// are infinite, and `low` is all that is known.
struct Estimate {
    double value = 0; ///< Returns divided by misses.
    double low = 0;   ///< The low end of the interval.
    double high = 0;  ///< The high end.
};

/// Plays the lessons' Pong at 60 steps a second, against an opponent who never
/// misses. `on_shot`, if given, is called as each shot is decided.
/// @throws std::invalid_argument for a setting out of range.
Tally measure(const Trial& trial, const std::function<void()>& on_shot = {});

/// Works from the Wilson score interval for the chance of a miss.
Estimate returns_per_miss(const Tally& tally);

} // namespace paddleball::balance
