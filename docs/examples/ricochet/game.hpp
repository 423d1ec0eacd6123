// Ricochet: fell the gold targets. Each table has more of them than the last.
#pragma once

#include "table.hpp"

namespace ricochet {

inline constexpr int table_count = 3;
inline constexpr int first_shots = 10;
inline constexpr int shots_for_a_table = 6; // on top of any that are left
inline constexpr double ball_lifetime = 8;  // seconds, in case it is stuck

// A ball in flight, and what it has done so far.
struct Shot {
    pb::Entity ball;
    double age = 0;
    int felled = 0;
    int gold_felled = 0;
};

enum class Phase { playing, cleared, won, lost };

struct Game {
    pb::Random random;
    int table_number = 1;
    Table table;
    pb::Effects effects;
    tabletop::Trigger trigger;
    std::vector<Shot> flying;
    Phase phase = Phase::playing;
    double angle = 0; // radians to the right of straight up
    int shots = first_shots;
    int score = 0;
    double waited = 0;     // seconds since the phase began
    double bonus_time = 0; // seconds for which to tell of a shot won back

    explicit Game(const pb::Setup& setup);
    pb::Sounds update(const pb::Input& input, double dt);
    void draw(pb::Canvas& canvas) const;

    pb::Vec2 aim() const { return {std::sin(angle), -std::cos(angle)}; }

private:
    void take_aim(const pb::Input& input, double dt);
    void fire(pb::Vec2 from, pb::Vec2 velocity);
    pb::Sounds fly(double dt);
    pb::Sound fell(const pb::Event& event, Shot& shot);
    pb::Sound end_table();
    void play_on();
};

} // namespace ricochet
