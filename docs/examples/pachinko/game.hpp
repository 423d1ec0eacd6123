// Pachinko: drop balls through the pins, and chase the jackpot's pocket.
#pragma once

#include "board.hpp"

#include <optional>

namespace pachinko {

inline constexpr int ball_count = 15;
inline constexpr int winning_score = 600;

// The tag of a ball that has been through the ring, and so scores double.
inline constexpr std::uint64_t golden = 1;

// Points that float up from where they were won.
struct Prize {
    pb::Vec2 position;
    int points = 0;
    double age = 0; // in seconds; it is gone at 1
};

struct Game {
    Board board;
    pb::Random random;
    pb::Effects effects;
    tabletop::Trigger trigger;
    std::vector<Prize> prizes;
    std::optional<pb::Entity> loaded; // the ball that waits in the chute
    double reload_time = 0;           // seconds until there is another
    int balls_left = ball_count;
    int jackpot = pocket_count / 2;
    int score = 0;

    explicit Game(const pb::Setup& setup);
    pb::Sounds update(const pb::Input& input, double dt);
    void draw(pb::Canvas& canvas) const;

    int worth_of(int pocket) const;
    bool is_over() const;

private:
    void move_chute(const pb::Input& input, double dt);
    void work_chute(bool released, double dt);
    pb::Sound react_to(const pb::Event& event);
    pb::Sound land(const pb::Event& event);
    void award(int points, pb::Vec2 position);
};

} // namespace pachinko
