// Getting a ball out of the solids that it starts inside.
#pragma once

#include "../court/steering.hpp"

namespace paddleball::detail {

// At `time`, moves a ball to the nearest free place, and turns it if it was
// heading further in. If there is none on its side of the walls, it is trapped.
void escape(const Court& court, Flight& flight, double time);

// Between steps: if the ball is beyond a wall as seen from `home`, or would
// escape to beyond one, moves it to the nearest free place on this side.
void keep_this_side(const Court& court, Flight& flight, Vec2 home);

// Ends a ball's hold. A held ball touches nothing, so it may have been carried
// into a wall or right through; it comes back to its holder's side.
inline void let_go(const Court& court, Flight& flight) {
    if (flight.held()) {
        keep_this_side(court, flight, court.bodies[flight.holder.index].center);
        flight.holder = {};
        restart_leg(court, flight);
        set_off(flight);
    }
}

// Between steps: sends a ball off from where it is, whatever it was doing.
inline void launch(const Court& court, Flight& flight, Vec2 velocity,
                   double speed) {
    flight.set_velocity(velocity, speed);
    let_go(court, flight);
    restart_leg(court, flight);
    flight.waiting = false;
    set_off(flight);
}

} // namespace paddleball::detail
