#include "contact.hpp"

namespace paddleball::detail {

namespace {

// The first touch on `target` from `origin`. Its age is counted from there.
std::optional<Contact> cast(const Flight& flight, const Body& body,
                            const Target& target, Vec2 origin, Vec2 velocity) {
    const bool is_solid = flight.finds_solid(body);
    if (!is_solid && !flight.is_under_way()) {
        return std::nullopt;
    }

    // A ball that starts inside a goal or a sensor has reached it.
    if (!is_solid && !flight.waiting && target.swallows(origin)) {
        const Vec2 v =
            flight.speed > 0 ? flight.ball.velocity : flight.ball.gravity;
        const Axis axis =
            std::abs(v.x) > std::abs(v.y) ? Axis::horizontal : Axis::vertical;
        return Contact{.body = &body,
                       .normal = on_axis(-sign(along(v, axis)), axis),
                       .inside = true};
    }
    if (const std::optional<Touch> touch = target.touch(origin, velocity)) {
        return Contact{&body, touch->time, touch->normal, {}, touch->corner};
    }
    return std::nullopt;
}

// Sweeps by relative motion, as in lesson 18, between two times at which the
// collider's velocity stays the same.
std::optional<Contact> moving_contact(const Court& court, const Flight& flight,
                                      const Body& body, double from,
                                      double until) {
    const Leg& leg = flight.leg;
    const Target target = target_at(court, flight, body, from);
    const Vec2 velocity = court.velocity_at(body, from);
    const Vec2 relative = leg.motion - velocity;
    auto contact = cast(flight, body, target, leg.at_time(from), relative);
    if (!contact) {
        return std::nullopt;
    }
    contact->age += from - leg.start;
    contact->velocity = velocity;
    if ((contact->age - (until - leg.start)) * length(relative) > tolerance) {
        return std::nullopt;
    }
    if (velocity != Vec2{}) {
        contact->strikes = court.movers[body.mover].glides || flight.on_clock;
        return contact;
    }

    // A deflection magnifies rounding. So for a resting paddle, prefer the
    // same answer from the leg's origin, which no frame rate can alter.
    const auto exact = static_contact(flight, body, target);
    const bool agrees =
        exact &&
        std::abs(exact->age - contact->age) * length(leg.motion) <= tolerance;
    return agrees ? exact : contact;
}

} // namespace

std::optional<Contact> static_contact(const Flight& flight, const Body& body,
                                      const Target& target) {
    const Leg& leg = flight.leg;
    const auto contact = cast(flight, body, target, leg.origin, leg.motion);
    if (contact && contact->age <= leg.passed && flight.passes_through(body)) {
        return std::nullopt;
    }
    return contact;
}

// A stroke has up to three parts: waiting, moving and resting.
std::optional<Contact> kinematic_contact(const Court& court,
                                         const Flight& flight, const Body& body,
                                         Slice slice) {
    if (flight.waiting && flight.passes_through(body)) {
        return std::nullopt; // That too can wait for the next step.
    }
    // A glide is known from its start, and so is swept from the last tick
    // wherever the steps end. A paddle's stroke is known only for this step.
    const Mover& mover = court.movers[body.mover];
    const Stroke& stroke = mover.stroke;
    double from = flight.leg.first_time(mover.glides && flight.on_clock
                                            ? std::max(stroke.begin, 0.0)
                                            : slice.begin);
    for (const double change : {stroke.begin, stroke.end, never}) {
        const double until = std::min(change, slice.end);
        if (until > from || (flight.on_clock && change > from)) {
            if (auto found = moving_contact(court, flight, body, from, until)) {
                return found;
            }
            if (change > slice.end) {
                break;
            }
            from = until;
        }
    }
    return std::nullopt;
}

} // namespace paddleball::detail
