// Watches a ball near Pong's left paddle for the three ways that collision
// code goes wrong.
#pragma once

#include <paddleball/app/options.hpp>
#include <paddleball/core.hpp>

inline namespace paddleball_checks {

// Plays the run, up to any goal. Fails if the ball leaves the court, freezes,
// or gets into the paddle.
void expect_sound_flight(const pb::Options& options);

} // namespace paddleball_checks
