// Finding contacts. What a ball does about them is in respond.cpp.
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

std::optional<Contact> still_contact(const Flight& flight, const Body& body,
                                     const Bounds& target) {
    return cast(flight, body, target, flight.leg.origin, flight.leg.motion);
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

// Rounding leaves a ball a hair from the faces it hit. Put it exactly on them,
// so that errors cannot add up from bounce to bounce.
double onto_faces(const State& state, const Flight& flight, Vec2 position,
                  double time, Axis axis) {
    double low = -never;
    double high = never;
    for (const Contact& contact : state.contacts) {
        const Body& body = state.bodies[contact.body];
        const Bounds target = target_at(state, flight, body, time);
        if (contact.inside) {
            continue;
        }
        if (along(contact.normal, axis) > 0) {
            low = std::max(low, along(target.high, axis));
        } else if (along(contact.normal, axis) < 0) {
            high = std::min(high, along(target.low, axis));
        }
    }
    if (low == -never) {
        return high == never ? along(position, axis) : high;
    }
    return high == never ? low : (low + high) / 2;
}

} // namespace

Outlook look_at_stills(const State& state, const Flight& flight) {
    const Leg& leg = flight.leg;
    Outlook outlook;
    const auto consider = [&](const Body& body) {
        if (!collides(flight, body)) {
            return;
        }
        const Bounds target = target_at(state, flight, body, 0);
        if (const auto contact = still_contact(flight, body, target)) {
            outlook.age = std::min(outlook.age, contact->age);
        } else if (!body.is_goal() && target.swallows(leg.origin)) {
            outlook.inside = true;
        }
    };
    for_each_loose(state, consider);
    state.grid.follow({leg.origin, flight.half_extents()}, leg.motion,
                      outlook.age, [&](std::uint32_t slot) {
                          if (state.bodies[slot].in_grid) {
                              consider(state.bodies[slot]);
                          }
                      });
    return outlook;
}

Outlook look_at_paddles(const State& state, const Flight& flight, double dt) {
    const double time = flight.leg.first_time();
    const Vec2 from = flight.leg.at_time(time);
    const Vec2 to = flight.leg.at_time(dt);
    const Bounds path = around(from, from).joined(around(to, from));

    Outlook outlook;
    for (const Mover& mover : state.paddles) {
        const Body& body = state.bodies[mover.entity.index];
        const Bounds target = target_at(state, flight, body, time);
        if (!target.joined(target_at(state, flight, body, dt)).meets(path) ||
            !collides(flight, body)) {
            continue;
        }
        if (!body.is_goal() && target.swallows(from)) {
            outlook.inside = true;
        } else if (const auto found = paddle_contact(state, flight, body, dt)) {
            outlook.age = std::min(outlook.age, found->age);
        }
    }
    return outlook;
}

Vec2 find_contacts(State& state, const Flight& flight, const Appointment& when,
                   double dt) {
    const Vec2 position = flight.leg.at_age(when.age);
    const Bounds here = around(position, flight.leg.origin);
    state.nearby.clear();
    state.contacts.clear();
    const auto consider = [&](const Body& body) {
        if (!collides(flight, body)) {
            return;
        }
        state.nearby.push_back(body.entity.index);
        const Bounds target = target_at(state, flight, body, when.time);
        const auto contact = body.paddle < 0
                                 ? still_contact(flight, body, target)
                                 : paddle_contact(state, flight, body, dt);
        if (!contact) {
            return;
        }
        const bool touching_now =
            target.meets(here) &&
            contact->velocity == velocity_at(state, body, when.time);
        if (contact->age <= when.age || touching_now) {
            state.contacts.push_back(*contact);
        }
    };
    for_each_near(state, flight, here.grown(flight.tight_gap()), consider);
    return {onto_faces(state, flight, position, when.time, Axis::horizontal),
            onto_faces(state, flight, position, when.time, Axis::vertical)};
}

} // namespace paddleball::detail
