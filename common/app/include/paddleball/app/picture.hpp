/// @file
/// The SVG that `--picture` writes.
#pragma once

#include <paddleball/app/options.hpp>
#include <paddleball/app/playback.hpp>

namespace paddleball {

/// The game's latest frame with the ball's trail, as the text of an SVG file.
/// Its numbers are rounded, so that every compiler gives the same bytes.
/// @ingroup app
std::string picture(const Playback& playback, const Options& options);

} // namespace paddleball
