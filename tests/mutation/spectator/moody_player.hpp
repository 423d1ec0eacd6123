// A moody player of any lesson, who shares nothing with the checks' players.
#pragma once

#include <paddleball/core.hpp>
#include <paddleball/core/frame.hpp>

#include <array>

namespace spectator {

struct Style {
    double care = 1;     // the part of the time spent following the ball
    bool mouse = false;  // if the paddle lies flat
    bool serves = true;  // whether Space is ever pressed
    bool greedy = false; // goes for pickups while the ball is far off
};

class Player {
public:
    Player(Style style, std::uint64_t seed) : style_(style), random_(seed) {}

    // Holds the keys for the step after `frame`.
    void act(const pb::Frame& frame, double dt, pb::Input& input) {
        mood_left_ -= dt;
        if (mood_left_ <= 0) {
            mood_left_ = random_.between(0.05, 1.5);
            following_ = random_.chance(style_.care);
            aim_ = random_.between(-1, 1) * (style_.care < 0.95 ? 1.2 : 0.8);
            for (pb::Action& key : whim_) {
                key = static_cast<pb::Action>(random_.below(6));
            }
            serving_ = style_.serves && random_.chance(0.4);
        }
        if (serving_) {
            input.hold(pb::Action::serve);
        }
        if (following_) {
            follow(frame, input);
        } else {
            input.hold(whim_[0]);
            input.hold(whim_[1]);
        }
    }

private:
    void follow(const pb::Frame& frame, pb::Input& input) const {
        using pb::Action;
        const auto paddle = frame.first<pb::drawn::Paddle>();
        const auto ball = frame.first<pb::drawn::Ball>();
        if (!paddle || !ball) {
            return;
        }
        const pb::Box box = paddle->box;
        pb::Vec2 target = ball->position + box.half_extents * aim_;
        const auto pickup = frame.first<pb::drawn::Pickup>();
        if (style_.greedy && pickup &&
            (ball->velocity.y <= 0 || target.y < 350)) {
            target = pickup->box.center;
        }
        const pb::Vec2 gap = target - box.center;
        if (box.half_extents.y > box.half_extents.x) {
            steer(input, gap.y, Action::left_up, Action::left_down);
        } else if (style_.mouse) {
            input.point_at(target);
        } else {
            steer(input, gap.x, Action::left, Action::right);
        }
    }

    static void steer(pb::Input& input, double gap, pb::Action less,
                      pb::Action more) {
        if (std::abs(gap) > 10) {
            input.hold(gap < 0 ? less : more);
        }
    }

    Style style_;
    pb::Random random_;
    double mood_left_ = 0; // seconds
    bool following_ = false;
    bool serving_ = false;
    double aim_ = 0; // along the paddle, whose ends are at -1 and 1
    std::array<pb::Action, 2> whim_{};
};

} // namespace spectator
