// What two balls with a mass do when they touch.
#pragma once

#include "../court/balls.hpp"

#include <paddleball/physics/event.hpp>

namespace paddleball::detail {

struct Meeting {
    std::optional<Event> event; // Unless it was gentle. It has no time yet.
    int began_waiting = 0;      // How many of the two.
};

// Moves them to where they are at `time`, and sends them on.
Meeting meet(const Court& court, const Balls& balls, Flight& older,
             Flight& younger, double time, int max_bounces);

} // namespace paddleball::detail
