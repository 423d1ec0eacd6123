// The table of lessons 67 to 79, on the library.
#pragma once

#include "../tabletop.hpp"

namespace ricochet {

inline constexpr pb::Vec2 muzzle{400, 580};
inline constexpr double launch_speed = 560; // in units per second
inline constexpr double widest_aim = 1.3;   // radians from straight up

// With a mass, balls meet one another.
inline constexpr pb::Ball shot_ball{.radius = 8, .mass = 1};

// A target is a round brick. This is the tag of one that is gold.
inline constexpr std::uint64_t gold = 1;

struct Table {
    pb::World world;
    std::vector<pb::Entity> rails;
    std::vector<pb::Entity> pegs;
    std::vector<pb::Entity> blocks;
    pb::Entity probe; // It never moves. The aiming line asks where it would.

    // Turns `gold_count` of the targets to gold.
    Table(int gold_count, pb::Random& random);

    int gold_standing() const;
};

} // namespace ricochet
