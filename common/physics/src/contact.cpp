// When one ball first touches one collider.
#include "rules.hpp"

namespace paddleball::detail {

namespace {

// The first touch on `target` from `origin`. Its age is counted from there.
std::optional<Contact> cast(const Flight& flight, const Body& body,
                            const Bounds& target, Vec2 origin, Vec2 velocity) {
    // A goal is not solid: a ball that starts inside one has reached it.
    if (body.is_goal() && !flight.waiting && target.swallows(origin)) {
        const Vec2 v = flight.ball.velocity;
        const Axis axis =
            std::abs(v.x) > std::abs(v.y) ? Axis::horizontal : Axis::vertical;
        return Contact{.body = body.entity.index,
                       .normal = on_axis(-sign(along(v, axis)), axis),
                       .inside = true};
    }
    if (const auto hit = ray_cast(origin, velocity, target)) {
        return Contact{body.entity.index, hit->entry, hit->normal};
    }
    return std::nullopt;
}

// Sweeps by relative motion, between two times at which the paddle's velocity
// stays the same.
std::optional<Contact> moving_contact(const State& state, const Flight& flight,
                                      const Body& body, double from,
                                      double until) {
    const Leg& leg = flight.leg;
    const Bounds target = target_at(state, flight, body, from);
    const Vec2 velocity = velocity_at(state, body, from);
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

    // A deflection magnifies rounding. So for a resting paddle, prefer the
    // same answer from the leg's origin, which no frame rate can alter.
    const auto exact = still_contact(flight, body, target);
    const bool agrees =
        velocity == Vec2{} && exact &&
        std::abs(exact->age - contact->age) * flight.speed <= tolerance;
    return agrees ? exact : contact;
}

} // namespace

std::optional<Contact> still_contact(const Flight& flight, const Body& body,
                                     const Bounds& target) {
    return cast(flight, body, target, flight.leg.origin, flight.leg.motion);
}

// A stroke has up to three parts: waiting, moving and resting.
std::optional<Contact> paddle_contact(const State& state, const Flight& flight,
                                      const Body& body, double dt) {
    const Stroke& stroke = state.paddles[body.paddle].stroke;
    double from = flight.leg.first_time();
    for (const double until : {stroke.begin, stroke.end, dt}) {
        if (until > from) {
            if (auto found = moving_contact(state, flight, body, from, until)) {
                return found;
            }
            from = until;
        }
    }
    return std::nullopt;
}

} // namespace paddleball::detail
