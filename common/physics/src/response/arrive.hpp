// What a ball does at its time of impact with a collider.
#pragma once

#include "../contacts/manifold.hpp"
#include "../court/balls.hpp"

#include <paddleball/physics/event.hpp>

namespace paddleball::detail {

// What that means for the rest of the world.
struct Outcome {
    Vec2 position;    // Of the ball's centre.
    Vec2 arrival;     // Its velocity as it got there.
    Contacts touched; // Each of these is an event, and damages a brick.
    Bodies jammed;    // Colliders that must stop, or they would crush the ball.
    bool began_waiting = false;
};

// Moves the ball there, and sends it on. It changes nothing but the ball, so
// World::ball_path can use it to try a shot.
Outcome arrive(const Court& court, const Balls& balls, Flight& flight,
               const Impact& when, Slice slice, int max_bounces);

// The event of one touch at `time`, for the caller to say when in the step that
// is. `hits_before` is what a brick had left until then.
inline Event event_of(const Flight& flight, const Contact& contact,
                      const Outcome& outcome, double time, int hits_before) {
    const Body& body = *contact.body;
    Event event{.ball = flight.entity,
                .other = body.entity,
                .position = outcome.position,
                .normal = contact.normal,
                .speed = flight.speed_at(time),
                .velocity = flight.velocity_at(time),
                .ball_tag = flight.tag,
                .other_tag = body.tag,
                .impact = std::max(contact.closing(outcome.arrival), 0.0)};
    if (body.brick) {
        event.kind = EventKind::brick;
        event.points = body.brick->points;
        event.hits_left = hits_before - 1;
        event.destroyed = event.hits_left == 0;
    } else if (body.kind == ColliderKind::goal) {
        event.kind = EventKind::goal;
    } else if (body.kind == ColliderKind::paddle) {
        event.kind = EventKind::paddle;
    } else if (body.kind == ColliderKind::sensor) {
        event.kind = EventKind::sensor;
    }
    return event;
}

} // namespace paddleball::detail
