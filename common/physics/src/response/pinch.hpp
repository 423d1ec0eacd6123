// A ball in a gap that it only just fits.
//
//     ================ wall
//           [ball] -->
//        +----------+
//        |  paddle  |  ^
//        |          |  |
//
// Bouncing would take it from side to side without end and get it nowhere. So
// it slides along the gap instead, and keeps its velocity for when it is out.
// A paddle that is closing the gap stops for the rest of the step.
#pragma once

#include "../contacts/manifold.hpp"
#include "../court/balls.hpp"

namespace paddleball::detail {

struct Pinch {
    Vec2 motion;          // What is left of the ball's.
    double lasts = never; // Seconds until the gap may open.
    Bodies jammed;        // The paddles that are closing it.

    // A slide between boxes is found afresh in each step, with the same
    // result. One that rounds a curve would not be, and so has to carry on.
    bool outlasts_step = false;

    // The way that the gap runs, which is zero if the ball fits it both ways.
    // A wedge has none: it only stops the paddle.
    std::optional<Vec2> tangent;
};

// For a ball whose leg has just begun at `manifold`; nothing if it has room.
std::optional<Pinch> find_pinch(const Court& court, const Flight& flight,
                                const Manifold& manifold);

// Sets that ball going along the gap.
void slide_along(const Court& court, const Balls& balls, Flight& flight,
                 const Pinch& pinch);

// How many slides can follow one another between two bounces. A collider ends
// a slide only when the ball passes the end of one of its four sides, or when
// it starts or stops moving: twice four is more than enough.
inline std::size_t most_slides(const Court& court) {
    constexpr std::size_t for_each_collider = 8;
    return for_each_collider * court.bodies.size();
}

} // namespace paddleball::detail
