#pragma once

#include <paddleball/core.hpp>

#include <array>

constexpr double fall_speed = 150; // units per second

enum class Power { life, wide };

struct Prize {
    Power power;
    const char* name;
    pb::Color color;
    double chance; // that a broken brick drops it
};

inline constexpr std::array prizes{
    Prize{Power::life, "life", pb::palette::purple, 0.01},
    Prize{Power::wide, "wide", pb::palette::sky, 0.04},
};

// Nothing bounces off a pickup, so it has no place in the world.
struct Pickup {
    pb::Box box;
    Prize prize;
};

inline bool overlaps(const pb::Box& a, const pb::Box& b) {
    return a.left() < b.right() && a.right() > b.left() &&
           a.top() < b.bottom() && a.bottom() > b.top();
}
