#pragma once

#include "state.hpp"

namespace paddleball::detail {

// Advances everything by `dt` seconds, which is more than 0.
void step(State& state, double dt);

// Plays one slice of the `whole` step. Both are in the clock's time.
void play(State& state, Slice slice, Slice whole);

} // namespace paddleball::detail
