// The world's own clock, and what a time is counted from.
//
// While any ball has a force or a mass, the clock ticks every 1/120 s whatever
// the steps are, and every "time" is in seconds since the last tick. So no sum
// depends on where a step happens to end, and nor does any path.
//
//      ticks   |         |         |         |
//      steps   [------------------------)[-------------
//      slices  [--------)[--------)[----)[--)[---------
//
// Otherwise a step is one slice, and a time is in seconds into the step.
#pragma once

#include "../shapes/bounds.hpp"

namespace paddleball::detail {

inline constexpr double tick = 1.0 / 120;

// The most that the clock is run in one call: an hour, or 432,000 ticks.
inline constexpr double longest_run = 3600;

// The part of a step that is being played.
struct Slice {
    double begin = 0;
    double end = 0;
};

// How many ticks there are up to a time, and the seconds that are left over.
struct Ticks {
    int count = 0;
    double rest = 0;
};

// Six steps of 1/144 s make five ticks, give or take their rounding.
inline Ticks ticks_until(double time) {
    const double rounding = 1e-14 + 4 * epsilon * time;
    const int count = static_cast<int>((time + rounding) / tick);
    const double rest = time - count * tick;
    return {count, count > 0 && rest < rounding ? 0 : rest};
}

} // namespace paddleball::detail
