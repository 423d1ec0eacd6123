// Starting a ball on a new leg, and what that ends.
#pragma once

#include "flight.hpp"

namespace paddleball::detail {

// Starts a ball on a new straight line from `position`. It goes at its
// velocity, or on the clock as it was going, until it is told otherwise.
void begin_leg(const Court& court, Flight& flight, Vec2 position, double time);

// Each of these is for a leg that has just begun.

// Brings the velocity of a ball on the clock up to date, for it is to turn.
inline void leave_chord(Flight& flight) {
    if (flight.on_clock) {
        flight.set_velocity(flight.chord().velocity_on_leaving(
            flight.share_of_chord(flight.leg.start)));
        flight.chord_start = flight.leg.start;
    }
}

// The seconds for which a chord that begins with this leg would last.
inline double time_to_tick(const Flight& flight) {
    return std::max(tick - flight.leg.start, 0.0);
}

inline void follow(Flight& flight, const Chord& chord) {
    if (chord.first != flight.ball.velocity) {
        flight.set_velocity(chord.first);
    }
    flight.leg.motion = chord.motion;
    flight.chord_start = flight.leg.start;
    flight.tick_velocity = chord.last;
}

// Sends the ball off at its velocity, and lets its forces act on it.
inline void set_off(Flight& flight) {
    const Vec2 velocity = flight.ball.velocity;
    flight.status = Status::free;
    if (!flight.on_clock) {
        flight.leg.motion = velocity;
        return;
    }
    follow(flight,
           free_chord(velocity, forces_on(flight.ball), time_to_tick(flight)));
    if (flight.speed == 0 && flight.tick_velocity == Vec2{}) {
        flight.status = Status::resting;
        flight.props = {};
    }
}

// Keeps the ball where it is, with the velocity that it has.
inline void hold_still(Flight& flight) {
    follow(flight, {flight.ball.velocity, {}, flight.ball.velocity});
}

inline void stop(Flight& flight, Status status) {
    follow(flight, {});
    flight.speed = 0;
    flight.status = status;
}

// Between steps: a new leg from where the ball is, on the same line.
inline void restart_leg(const Court& court, Flight& flight) {
    begin_leg(court, flight, flight.leg.at_time(court.now), court.now);
}

// The same for a plain leg, which has nothing to end. Returns its age.
inline double move_origin(const Court& court, Leg& leg) {
    const double age = court.now - leg.start;
    leg = {.origin = leg.at_age(age),
           .motion = leg.motion,
           .start = court.now,
           .breaks_seen = court.breaks};
    return age;
}

// Lets a ball's forces act on it afresh, unless it is parked or out.
inline void resume(Flight& flight) {
    if (flight.status == Status::free || flight.status == Status::resting) {
        set_off(flight);
    }
}

// Puts a held ball where its holder is.
void follow_holder(const Court& court, Flight& flight);

// Lets the sensors and pierced bricks that a ball has left count again.
void note_departures(const Court& court, Flight& flight, double time);

// After a step: gives a ball its bounces back, and ends what lasted only until
// then. A ball on a plain leg has no need of it.
void tidy_up(const Court& court, Flight& flight);

// At a tick, which becomes time 0: starts a ball on its next chord.
void next_chord(const Court& court, Flight& flight);

// Between steps: lets a ball fly out of each collider that is on top of it and
// is chosen(body).
template <class Chosen>
void make_ghosts(const Court& court, Flight& flight, Chosen chosen) {
    restart_leg(court, flight);
    const Vec2 at = flight.leg.origin;
    court.for_each_near(
        around(at, at).grown(flight.extents()), [&](auto& body) {
            if (chosen(body) &&
                target_at(court, flight, body, court.now).swallows(at)) {
                flight.ghosts.push_back({body.entity});
            }
        });
}

} // namespace paddleball::detail
