// The parts of a step. step.cpp calls them in order; each has its own file.
#pragma once

#include "colliders.hpp"

namespace paddleball::detail {

// ai.cpp: the stroke that the computer makes in this step.
Stroke ai_stroke(State& state, Mover& mover, double dt);

// escape.cpp: takes a ball out of the solids that it is inside.
void escape(const State& state, Flight& flight);

// find.cpp: these look, and change nothing.

// What lies on a ball's leg.
struct Outlook {
    double age = never;  // Of the first contact.
    bool inside = false; // It starts inside a solid.
};

// Looks along the whole leg at the colliders that do not move.
Outlook look_at_stills(const State& state, const Flight& flight);

// Looks as far as the end of the step at the paddles.
Outlook look_at_paddles(const State& state, const Flight& flight, double dt);

// Fills State::nearby, and State::contacts with all that the ball hits at one
// instant. Returns where its centre is then.
Vec2 find_contacts(State& state, const Flight& flight, const Appointment& when,
                   double dt);

// pinch.cpp: for a ball whose leg has just begun at State::contacts.

// Stops each paddle that is pushing the ball.
void stop_pushers(State& state, double time);

// If the ball, which arrived with `motion`, is in a gap with next to no
// clearance, makes it slide along and returns true.
bool slide_if_pinched(State& state, Flight& flight, Vec2 motion);

// respond.cpp: bounces or stops a ball at State::contacts, damages bricks, and
// reports it all as happening at `event_time`.
void respond(State& state, Flight& flight, double event_time);

// step.cpp
void step(State& state, double dt);

} // namespace paddleball::detail
