// A time of impact: the next moment at which something happens to a ball.
#pragma once

#include "../court/flight.hpp"

#include <tuple>

namespace paddleball::detail {

struct Impact {
    double time = 0;
    double age = 0; // The same moment, on the ball's leg.

    // Places among the balls. They are the same unless two balls meet.
    std::uint32_t ball = 0;
    std::uint32_t other = 0;

    int only = -1; // The slot of what it hits, if nothing else can be near.

    // Each ball's Flight::revision. If either has changed, this is not to be.
    std::uint32_t revision = 0;
    std::uint32_t other_revision = 0;

    bool is_between_balls() const { return ball != other; }

    // Earliest first, and then oldest first. Whichever of two balls found
    // their impact, it has the same place in this order.
    bool is_before(const Impact& b) const {
        return time != b.time
                   ? time < b.time
                   : std::minmax(ball, other) < std::minmax(b.ball, b.other);
    }
};

// Does the leg reach `age` by the time `end`? A contact that only rounding
// puts past the end of a step belongs to that step. On the clock there is no
// such favour, since nothing there may depend on where steps end.
inline bool is_due(const Flight& flight, double age, double end) {
    return flight.on_clock
               ? flight.leg.start + age <= end
               : (age - (end - flight.leg.start)) * flight.speed <= tolerance;
}

} // namespace paddleball::detail
