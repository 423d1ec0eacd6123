#include "arrive.hpp"

#include "bounce.hpp"
#include "pinch.hpp"
#include "support.hpp"

namespace paddleball::detail {

namespace {

// Notes what the ball is flying into, so that each makes only one event.
void pass_into(const Court& court, Flight& flight, const Contacts& passes,
               const Impact& when) {
    note_departures(court, flight, when.time);
    for (const Contact& pass : passes) {
        flight.within.push_back(pass.body->entity);
    }
    ++flight.passes;
    ++flight.revision;
    flight.leg.passed = passes.empty() ? flight.leg.passed : when.age;
    flight.plain = false;
}

// Slides, passes and impacts that come to nothing are not bounces, and end by
// themselves: there are only so many colliders. But at sizes where doubles
// cannot tell a short time from none, they could go on for ever.
bool is_going_nowhere(const Court& court, const Flight& flight) {
    return flight.on_clock
               ? flight.slides > most_leans ||
                     flight.passes > most_slides(court)
               : flight.slides + flight.passes > 2 * most_slides(court);
}

Bodies all_that_move(const Contacts& hits) {
    Bodies movers;
    for (const Contact& hit : hits) {
        if (hit.velocity != Vec2{}) {
            movers.push_back(hit.body);
        }
    }
    return movers;
}

void begin_waiting(Flight& flight, Outcome& outcome) {
    flight.waiting = true;
    hold_still(flight);
    outcome.began_waiting = true;
}

void bounce_or_wait(const Court& court, Flight& flight, const Contacts& hits,
                    const Manifold& manifold, int max_bounces,
                    Outcome& outcome) {
    if (flight.bounces >= max_bounces) {
        begin_waiting(flight, outcome);
    } else {
        bounce(court, flight, hits, manifold);
        outcome.touched.append(hits);
    }
}

// On the clock, a ball only leans on what it touches gently.
void respond(const Court& court, const Balls& balls, Flight& flight,
             const Manifold& manifold, int max_bounces, Outcome& outcome) {
    const Contacts touches = hits_that_count(court, manifold);
    if (!flight.on_clock) {
        return bounce_or_wait(court, flight, touches, manifold, max_bounces,
                              outcome);
    }
    Contacts hits = touches;
    hits.erase_if([&](const Contact& hit) { return is_gentle(flight, hit); });
    if (hits.empty()) {
        ++flight.slides;
    } else {
        bounce_or_wait(court, flight, hits, manifold, max_bounces, outcome);
    }
    if (!flight.waiting && flight.status != Status::out) {
        outcome.jammed = go_on_from(court, balls, flight, touches);
    }
}

} // namespace

Outcome arrive(const Court& court, const Balls& balls, Flight& flight,
               const Impact& when, Slice slice, int max_bounces) {
    const Manifold manifold = find_manifold(court, flight, when, slice);
    Outcome outcome;
    outcome.position = manifold.position;
    outcome.arrival = flight.velocity_at(when.time);
    outcome.touched = manifold.passes;

    // A sensor or a pierced brick leaves the ball on the same leg. On the
    // clock, so does a brick that another ball broke first.
    const bool stuck = is_going_nowhere(court, flight) && !flight.waiting;
    if (!manifold.passes.empty() ||
        (flight.on_clock && manifold.hits.empty())) {
        pass_into(court, flight, manifold.passes, when);
        if (manifold.hits.empty() && !stuck) {
            return outcome;
        }
    }
    flight.repeats = when.age * flight.speed <= tolerance ? flight.repeats : 0;
    begin_leg(court, flight, manifold.position, when.time);
    leave_chord(flight);
    outcome.arrival = flight.ball.velocity;

    if (stuck) {
        begin_waiting(flight, outcome);
    } else if (manifold.hits.empty()) {
        // There is nothing here after all, and it flies on. The end of a slide
        // was counted when that began.
        flight.passes += manifold.was_sliding ? 0 : 1;
    } else if (flight.waiting) {
        // It cannot bounce out of the way, and must not be run over.
        outcome.jammed = all_that_move(manifold.hits);
    } else if (const auto pinch = find_pinch(court, flight, manifold)) {
        slide_along(court, balls, flight, *pinch);
        outcome.jammed = pinch->jammed;
    } else {
        respond(court, balls, flight, manifold, max_bounces, outcome);
    }
    return outcome;
}

} // namespace paddleball::detail
