// Responding to the contacts of one instant. Finding them is in manifold.cpp.
#pragma once

#include "../contacts/manifold.hpp"

namespace paddleball::detail {

// The hits that make the bounce, and so make events.
Contacts hits_that_count(const Court& court, const Manifold& manifold);

// Turns or stops a ball whose leg has just begun at `hits`.
void bounce(const Court& court, Flight& flight, const Contacts& hits,
            const Manifold& manifold);

// `velocity`, whose length is `speed`, after a mirror bounce off all of `hits`.
Vec2 mirror(Vec2 velocity, double speed, const Contacts& hits);

// The ball's velocity after a bounce that may lose speed or gain it.
Vec2 rebound(const Flight& flight, const Contacts& hits);

// A ball that is pushed goes this much faster than what pushes it, as a share,
// or rounding could leave it behind.
inline constexpr double head_start = 1e-12;

inline double bounciness_of(const Flight& flight, const Body& body) {
    return flight.ball.bounciness * body.bounciness;
}

} // namespace paddleball::detail
