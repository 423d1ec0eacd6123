#pragma once

#include "ball.hpp"

constexpr double run_speed = 360;  // units per second
constexpr double jump_speed = 450; // likewise

// It stays in its own half, is never too fast, and jumps only from the sand.
class Player {
public:
    explicit Player(double home) : home_(home), center_{home, standing_y} {}

    pb::Vec2 center() const { return center_; }
    pb::Vec2 velocity() const { return (center_ - before_) / tick; }

    // One tick. `run` is from -1, flat out to the left, to 1.
    void move(double run, bool jump) {
        constexpr double room = 156; // on either side of home
        before_ = center_;
        const double step = std::clamp(run, -1.0, 1.0) * run_speed * tick;
        center_.x = std::clamp(center_.x + step, home_ - room, home_ + room);
        if (center_.y == standing_y) {
            fall_ = jump ? -jump_speed : 0;
        }
        const double drop = (fall_ + gravity.y * tick / 2) * tick;
        center_.y = std::min(center_.y + drop, standing_y);
        fall_ += gravity.y * tick;
    }

private:
    double home_; // the x of the middle of its half
    pb::Vec2 center_;
    pb::Vec2 before_ = center_; // where the latest tick found it
    double fall_ = 0;           // units per second, downward
};

// Asks for the speed that would just get there.
inline double run_to(double x, const Player& player) {
    return (x - player.center().x) / (run_speed * tick);
}
