#pragma once

#include <paddleball/core.hpp>

constexpr double fall_speed = 150; // units per second

// Nothing bounces off a pickup, so it has no place in the world.
struct Pickup {
    pb::Box box;
};

inline bool overlaps(const pb::Box& a, const pb::Box& b) {
    return a.left() < b.right() && a.right() > b.left() &&
           a.top() < b.bottom() && a.bottom() > b.top();
}
