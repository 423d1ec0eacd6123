// Long games that the autopilot plays to find something for a check to judge.
#pragma once

#include "autopilot.hpp"

inline namespace paddleball_checks {

namespace breakout {

// Where the ball starts. Above the wall it breaks bricks fastest, and from
// below it visits the paddle every few seconds.
enum class From { above, below };

// Tries seeds until the first pickup caught has this name, and no other is
// caught nor any life lost for `seconds` more. [0] is the frame before the
// catch, [1] the frame of it, and the rest follow.
Views catch_pickup(std::string_view name, double seconds,
                   From from = From::above);

// The first frame of each level of a whole game, from the best of a few tries.
Views tour_levels(std::size_t enough);

} // namespace breakout

} // namespace paddleball_checks
