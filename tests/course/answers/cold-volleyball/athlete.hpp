#pragma once
#include "orb.hpp"
class Athlete {
public:
    explicit Athlete(double home) : home_(home), at_{home, standing_y} {}
    pb::Vec2 at() const { return at_; }
    double toward(double x) const { return (x - at_.x) / (360 * TICK); }
    Body body() const { return {at_, (at_ - was_) / TICK}; }
    void step(double run, bool jump) {
        was_ = at_;
        at_.x = std::clamp(at_.x + std::clamp(run, -1.0, 1.0) * 360 * TICK,
                           home_ - 156, home_ + 156);
        if (jump && at_.y >= standing_y)
            vy_ = -450;
        at_.y += (vy_ + G * TICK / 2) * TICK;
        vy_ += G * TICK;
        if (at_.y >= standing_y) {
            at_.y = standing_y;
            vy_ = 0;
        }
    }

private:
    double home_;
    pb::Vec2 at_, was_ = at_;
    double vy_ = 0;
};
