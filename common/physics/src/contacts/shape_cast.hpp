// The shape cast: walking along a ball's leg to the first collider on it.
#pragma once

#include "contact.hpp"

namespace paddleball::detail {

// What one collider, or the whole walk, holds in store for a ball.
struct Cast {
    double age = never;  // Of the first contact.
    bool inside = false; // The ball starts inside a solid.
};

// Is a collider on the ball's leg? Leg::breaks_seen says why a broken one can
// be.
inline bool is_there(const Flight& flight, const Body& body) {
    return !body.is_broken() || (!flight.on_clock && !body.is_kinematic() &&
                                 body.broken_at > flight.leg.breaks_seen);
}

inline Cast cast_at_static(const Court& court, const Flight& flight,
                           const Body& body) {
    const Target target = target_at(court, flight, body, 0);
    if (const auto contact = static_contact(flight, body, target)) {
        return {contact->age};
    }
    return {.inside =
                flight.finds_solid(body) && target.swallows(flight.leg.origin)};
}

inline Cast cast_at_kinematic(const Court& court, const Flight& flight,
                              const Body& body, Slice slice) {
    const double time = flight.leg.first_time(slice.begin);
    const Vec2 from = flight.leg.at_time(time);
    const Vec2 to = flight.leg.at_time(slice.end);
    const Target target = target_at(court, flight, body, time);
    const Bounds stroke = target.bounds().joined(
        target_at(court, flight, body, slice.end).bounds());
    if (!stroke.meets(around(from, from).joined(around(to, from)))) {
        return {};
    }
    if (flight.finds_solid(body) && target.swallows(from)) {
        return {.inside = true};
    }
    const auto contact = kinematic_contact(court, flight, body, slice);
    return contact ? Cast{contact->age} : Cast{};
}

// Walks for up to `horizon` seconds, and calls passed(body, proxy, age) for the
// colliders on the way. `proxy` is when the ball is in that one's proxy, in
// seconds along the walk, and `age` is that of its contact.
//
// Nobody knows where a kinematic collider will be in later steps, so the walk
// also ends at its fat box, or at the end of the slice if that is further.
template <class Passed>
Cast cast_ball(const Court& court, const Flight& flight, Slice slice,
               double horizon, Passed passed) {
    const Leg& leg = flight.leg;
    const double time = leg.first_time(slice.begin);
    const double time_left = std::max(slice.end - time, 0.0);
    const Probe probe{flight.surroundings(leg.at_time(time)), leg.motion};
    Cast first;
    int nearest = -1; // Its slot: the grid may well list it again.
    court.broad_phase.follow(probe, horizon, [&](int slot, Interval proxy) {
        const Body& body = court.bodies[slot];
        if (slot == nearest) {
            return passed(body, proxy, first.age);
        }
        if (!is_there(flight, body) || !flight.heeds(body)) {
            return;
        }
        Cast cast;
        if (!body.is_kinematic()) {
            cast = cast_at_static(court, flight, body);
        } else {
            horizon = std::min(horizon, std::max(proxy.entry, time_left));
            if (proxy.entry <= time_left) {
                cast = cast_at_kinematic(court, flight, body, slice);
            }
        }
        horizon =
            std::min(horizon, std::max(cast.age - (time - leg.start), 0.0));
        nearest = cast.age < first.age ? slot : nearest;
        first = {std::min(first.age, cast.age), first.inside || cast.inside};
        passed(body, proxy, cast.age);
    });
    return first;
}

} // namespace paddleball::detail
