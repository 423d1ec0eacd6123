// The parts of a step, by the file that holds each.
#pragma once

#include "colliders.hpp"

namespace paddleball::detail {

// step.cpp --------------------------------------------------------------------

void step(State& state, double dt);

// ai.cpp ----------------------------------------------------------------------

// The stroke that the computer makes in this step.
Stroke ai_stroke(State& state, Mover& mover, double dt);

// agenda.cpp ------------------------------------------------------------------

// Books the next thing that happens to a ball, if it falls in this step.
void book(State& state, std::size_t ball, double dt);

// Starts the agenda afresh.
void book_all(State& state, double dt);

// Moves the appointments of the next instant to State::due, oldest ball first.
void take_next_instant(State& state);

// contact.cpp -----------------------------------------------------------------

// With a collider that stays at `target`, however far along the ball's leg.
std::optional<Contact> still_contact(const Flight& flight, const Body& body,
                                     const Bounds& target);

// With a paddle, before the step ends.
std::optional<Contact> paddle_contact(const State& state, const Flight& flight,
                                      const Body& body, double dt);

// find.cpp --------------------------------------------------------------------

// What lies on a ball's leg.
struct Outlook {
    double age = never;  // Of the first contact.
    bool inside = false; // It starts inside a solid.
};

Outlook look_at_stills(const State& state, const Flight& flight);
Outlook look_at_paddles(const State& state, const Flight& flight, double dt);

// Fills State::nearby, and State::contacts with all that the ball hits at one
// instant. Returns where its centre is then.
Vec2 find_contacts(State& state, const Flight& flight, const Appointment& when,
                   double dt);

// respond.cpp -----------------------------------------------------------------

// Bounces or stops a ball whose leg has just begun at State::contacts, damages
// bricks, and reports it all as happening at `event_time`.
void respond(State& state, Flight& flight, double event_time);

// pinch.cpp -------------------------------------------------------------------

// If such a ball, which arrived with `motion`, is in a gap with next to no
// clearance, makes it slide along and returns true.
bool slide_if_pinched(State& state, Flight& flight, Vec2 motion);

// Stops each paddle in State::contacts that is pushing the ball.
void stop_pushers(State& state, double time);

// escape.cpp ------------------------------------------------------------------

// Takes a ball out of the solids that it is inside.
void escape(const State& state, Flight& flight);

} // namespace paddleball::detail
