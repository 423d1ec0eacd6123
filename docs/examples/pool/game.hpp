// Pool for one: pot every ball, and the black last. A shot that pots nothing
// costs a life, and so does potting the cue ball, or the black too soon.
#pragma once

#include "table.hpp"

#include <string_view>

namespace pool {

inline constexpr int first_lives = 8;
inline constexpr double softest_shot = 120; // in units per second
inline constexpr double hardest_shot = 1500;

// A shot gains this much speed for each unit from the cue ball to the pointer.
inline constexpr double speed_per_unit = 4;

enum class Phase { aiming, rolling, won, lost };

struct Game {
    pb::Random random;
    Table table;
    pb::Effects effects;
    tabletop::Trigger trigger;
    Phase phase = Phase::aiming;
    pb::Vec2 aim{1, 0}; // Its length is 1.
    double speed = 1200;
    double turning = 0; // seconds for which a key has turned the cue, up to 1
    std::vector<pb::Entity> potted; // by this shot
    int lives = first_lives;
    int shots = 0;
    std::string_view verdict = "Pot every ball, and the black last";

    explicit Game(const pb::Setup& setup);
    pb::Sounds update(const pb::Input& input, double dt);
    void draw(pb::Canvas& canvas) const;

private:
    void take_aim(const pb::Input& input, double dt);
    void strike(pb::Vec2 velocity);
    pb::Sounds roll(double dt);
    pb::Sound judge_shot();
};

// Of the ball with this number.
pb::Color color_of(std::uint64_t number);

} // namespace pool
