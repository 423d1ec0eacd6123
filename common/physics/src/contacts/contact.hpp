// When one ball first touches one collider.
#pragma once

#include "../court/flight.hpp"

#include <numbers>

namespace paddleball::detail {

struct Contact {
    const Body* body = nullptr;
    double age = 0; // On the ball's leg.
    Vec2 normal;
    Vec2 velocity;        // The collider's.
    bool corner = false;  // It is not on a flat face.
    bool inside = false;  // The ball began inside it, so is on no face at all.
    bool aims = false;    // It is on a paddle's face; aim.cpp decides.
    bool strikes = false; // The bounce is relative to that velocity.

    // Is the collider moving toward the ball?
    bool pushes() const { return dot(velocity, normal) > 0; }

    // Where two boxes' corners meet, both parts of the normal are 1 or -1.
    bool is_diagonal() const { return std::abs(normal.x * normal.y) == 1; }

    // How fast it closes with a ball of this velocity.
    double closing(Vec2 ball) const {
        return dot(velocity - ball, normal) *
               (is_diagonal() ? std::numbers::sqrt2 / 2 : 1);
    }
};

using Contacts = Few<Contact, 32>;
using Bodies = Few<const Body*, 32>;

// With a collider that stays at `target`, however far along the ball's leg.
std::optional<Contact> static_contact(const Flight& flight, const Body& body,
                                      const Target& target);

// With one that can move, before the slice ends.
std::optional<Contact> kinematic_contact(const Court& court,
                                         const Flight& flight, const Body& body,
                                         Slice slice);

} // namespace paddleball::detail
