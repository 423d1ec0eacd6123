/// @file
/// What a game is built from.
#pragma once

#include <paddleball/core/court.hpp>
#include <paddleball/core/vec2.hpp>

#include <cstdint>
#include <string_view>

namespace paddleball {

/// How a game starts. The command line fills it in.
/// @ingroup core
struct Setup {
    /// From `--seed`: the same seed and input give the same game.
    std::uint64_t seed = 1;

    /// Where the ball starts, in units.
    Vec2 ball_position = court_center;

    /// The ball's first velocity, in units per second; the speed is 470.
    Vec2 ball_velocity{451.2, -131.6};

    /// True when `--ball` placed the ball. The game then starts in play,
    /// with no title screen and no serve.
    bool staged = false;

    /// The path given to `--level`, or empty. It lasts as long as the game.
    std::string_view level_file{};
};

} // namespace paddleball
