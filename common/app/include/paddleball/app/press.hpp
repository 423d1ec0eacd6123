/// @file
/// Input that is written down beforehand.
#pragma once

#include <paddleball/core/input.hpp>

#include <limits>
#include <vector>

namespace paddleball {

/// One `--press`: an action held over a range of frames, counted from 1.
/// @ingroup app
struct Press {
    Action action = Action::serve;              ///< What is held.
    int first = 1;                              ///< The first frame.
    int last = std::numeric_limits<int>::max(); ///< The last frame.
};

/// One `--point`: where the pointer is over a range of frames, counted from 1.
/// @ingroup app
struct Pointing {
    Vec2 position;                              ///< On the court, in units.
    int first = 1;                              ///< The first frame.
    int last = std::numeric_limits<int>::max(); ///< The last frame.
};

/// Holds on `input` whatever `presses` ask for in `frame`.
/// @ingroup app
void hold_presses(Input& input, const std::vector<Press>& presses, int frame);

/// Places the pointer of `input` by the last of `points` that covers `frame`.
/// @ingroup app
void place_pointer(Input& input, const std::vector<Pointing>& points,
                   int frame);

} // namespace paddleball
