// Air hockey against the computer. The first to five goals wins.
#pragma once

#include "opponent.hpp"

namespace hockey {

inline constexpr int winning_score = 5;

// A side that keeps the puck for this many seconds has to give it up.
inline constexpr double shot_clock = 7;

enum class Phase { menu, playing, goal, over };

struct Game {
    Table table;
    Opponent opponent;
    pb::Effects effects;
    Phase phase = Phase::menu;
    std::size_t skill = 0; // which of the skills the opponent has
    int your_score = 0;
    int their_score = 0;
    double puck_side = your_side;
    double waited = 0; // seconds since a goal, or since the puck changed sides

    explicit Game(const pb::Setup& setup);
    pb::Sounds update(const pb::Input& input, double dt);
    void draw(pb::Canvas& canvas) const;

private:
    void choose_opponent(const pb::Input& input);
    void face_off(double side);
    void steer_your_mallet(const pb::Input& input, double dt);
    pb::Sounds play(const pb::Input& input, double dt);
    pb::Sound react_to(const pb::Event& event);
    pb::Sound score_goal(pb::Vec2 place);
};

} // namespace hockey
