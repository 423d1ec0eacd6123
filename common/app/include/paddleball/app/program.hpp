/// @file
/// The parts of a command-line program that plays a game.
#pragma once

#include <paddleball/app/any_game.hpp>
#include <paddleball/app/options.hpp>

#include <functional>

namespace paddleball {

/// @addtogroup app
/// @{

/// What a program does with its arguments, given without its own name.
using Program = std::function<void(const std::vector<std::string>&)>;

/// Runs `program`. Whatever it throws becomes one line on standard error.
/// @returns The exit status: 0, or 2 if it threw.
int run_program(int argc, char** argv, const Program& program);

/// Steps `game` as fast as possible, writing any trace and picture.
/// @throws std::runtime_error if either cannot be written.
void play_headless(AnyGame game, const Options& options);

/// Plays `game` as `options` ask: in a window, or by play_headless().
/// It is defined by `paddleball::backend`.
/// @throws std::runtime_error if there is no display, or as play_headless().
void play(AnyGame game, const Options& options);

/// @}

} // namespace paddleball
