// The computer's player. It has the same mallet and rules as you.
#pragma once

#include "table.hpp"

#include <array>
#include <string_view>

namespace hockey {

struct Skill {
    std::string_view name;
    double speed = 0;    // of its mallet, in units per second
    double reaction = 0; // seconds between one look at the puck and the next
};

inline constexpr std::array<Skill, 3> skills{
    {{"Beginner", 280, 0.25}, {"Regular", 420, 0.15}, {"Champion", 540, 0.1}}};

struct Move {
    pb::Vec2 target;   // for the mallet
    double effort = 1; // A strike is quicker than a shuffle.
};

class Opponent {
public:
    explicit Opponent(std::uint64_t seed) : random_(seed) {}

    void play(Table& table, const Skill& skill, double dt);

private:
    pb::Random random_;
    Move move_;                            // until it looks again
    double next_look_ = 0;                 // in seconds from now
    pb::Vec2 aim_ = goal_mouth(your_side); // of its next shot
};

} // namespace hockey
