/// @file
/// Everything that a lesson's game needs, under the short name `pb`.
#pragma once

/// @defgroup core Core
/// Plain values that need only the standard library: geometry, random
/// numbers, input, sounds, and the canvas on which a game describes a frame.

#include <paddleball/core/box.hpp>
#include <paddleball/core/canvas.hpp>
#include <paddleball/core/color.hpp>
#include <paddleball/core/court.hpp>
#include <paddleball/core/input.hpp>
#include <paddleball/core/random.hpp>
#include <paddleball/core/setup.hpp>
#include <paddleball/core/vec2.hpp>

/// The lessons write `pb::Vec2` for paddleball::Vec2.
namespace pb = paddleball;
