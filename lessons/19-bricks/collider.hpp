#pragma once

#include "collision.hpp"

#include <vector>

enum class Kind { wall, paddle, goal, brick };

// Anything that the ball can run into.
struct Collider {
    pb::Box box;
    Kind kind;
    pb::Vec2 velocity{0, 0};
    std::size_t brick = 0; // which one, if it is a brick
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
        // Seen from a moving box, the box is still and only the ball moves.
        Ball relative = ball;
        relative.velocity -= collider.velocity;
        const auto hit = sweep(relative, collider.box, dt);
        if (hit && (!nearest || hit->time < nearest->hit.time)) {
            nearest = Contact{*hit, collider};
            nearest->collider.box.center += collider.velocity * hit->time;
        }
    }
    return nearest;
}
