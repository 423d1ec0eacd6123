// Finding contacts among all the colliders. Responding is in respond.cpp.
#include "rules.hpp"

namespace paddleball::detail {

namespace {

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
