#pragma once

#include "collision.hpp"

#include <vector>

// Anything that the ball can run into.
struct Collider {
    pb::Box box;
};

struct Contact {
    Hit hit;
    Collider collider;
};

// Several colliders may lie on the ball's path, but it meets only the first.
inline std::optional<Contact>
nearest_hit(const Ball& ball, const std::vector<Collider>& all, double dt) {
    std::optional<Contact> nearest;
    for (const Collider& collider : all) {
        const auto hit = sweep(ball, collider.box, dt);
        if (hit && (!nearest || hit->time < nearest->hit.time)) {
            nearest = Contact{*hit, collider};
        }
    }
    return nearest;
}
