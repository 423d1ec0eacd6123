// Shots and measurements that the checks of Pong share.
#pragma once

#include <checks.hpp>

#include <algorithm>
#include <numbers>

inline namespace paddleball_checks {

// The x of the ball's centre as it touches the left paddle's face.
constexpr double contact_x = 46;

// The sides whose paddle stands still unless its keys are pressed.
inline std::vector<Side> human_sides() {
    if (reached("ai-tracking")) {
        return {Side::left};
    }
    return {Side::left, Side::right};
}

inline std::string_view name_of(Side side) {
    return side == Side::left ? "left" : "right";
}

// Checks are written for the left side. These carry them to either.
inline double mirror_x(Side side, double x) {
    return side == Side::left ? x : pb::court_width - x;
}

inline double inward(Side side, const Moment& moment) {
    return side == Side::left ? moment.velocity().x : -moment.velocity().x;
}

// The key that moves a side's paddle up (`down` is -1) or down (1).
inline pb::Action key_of(Side side, double down) {
    using pb::Action;
    if (side == Side::left) {
        return down < 0 ? Action::left_up : Action::left_down;
    }
    return down < 0 ? Action::right_up : Action::right_down;
}

struct Shot {
    pb::Vec2 position;
    pb::Vec2 velocity;
    int frames = 30;
    double fps = 60;
    std::uint64_t seed = 1;
    std::vector<pb::Press> presses{};
};

inline pb::Options options_for(const Shot& shot, Side side = Side::left) {
    pb::Options options;
    options.start = {shot.seed, shot.position, shot.velocity, true};
    options.start.ball_position.x = mirror_x(side, shot.position.x);
    options.start.ball_velocity.x *= side == Side::left ? 1 : -1;
    options.frames = shot.frames;
    options.fps = shot.fps;
    options.presses = shot.presses;
    return options;
}

inline Replay shoot(const Shot& shot, Side side = Side::left) {
    return play(options_for(shot, side));
}

// The first frame in which a shot at `side` is heading back, if there is one
// before a goal.
inline const Moment* find_return(const Replay& replay, Side side = Side::left) {
    for (const Moment& moment : replay) {
        if (moment.goals() != replay[0].goals()) {
            break;
        }
        if (inward(side, moment) > 0) {
            return &moment;
        }
    }
    return nullptr;
}

// Plays a shot that the paddle must return, and gives the frame of the return.
inline Moment return_of(const Shot& shot, Side side = Side::left) {
    const Replay replay = shoot(shot, side);
    const Moment* turn = find_return(replay, side);
    const auto behind = [side](const Moment& moment) {
        return mirror_x(side, moment.position().x) < 14;
    };
    const Moment* through = first_moment(replay, behind);
    if (!turn || (through && through->number <= turn->number)) {
        fail(say("The ", name_of(side), " paddle should send this ball back."),
             through ? say("It was behind the paddle in frame ",
                           through->number, ", at ", through->position(), ".")
                     : say("After ", shot.frames, " frames it was at ",
                           replay.back().position(), " moving at ",
                           replay.back().velocity(), "."));
    }
    return *turn;
}

// Plays a shot that must end with `velocity`, which is mirrored as the shot is.
inline Moment expect_leaves(const Shot& shot, Side side, pb::Vec2 velocity,
                            std::string_view should) {
    Moment end = shoot(shot, side).back();
    velocity.x *= side == Side::left ? 1 : -1;
    if (!about(end.velocity(), velocity, 0.01)) {
        fail(say(should, " That makes its velocity ", velocity, "."),
             say("In frame ", end.number, " it was at ", end.position(),
                 " with velocity ", end.velocity(), "."));
    }
    return end;
}

// Degrees below the horizontal, whichever way the ball is going.
inline double angle_of(pb::Vec2 velocity) {
    return std::atan2(velocity.y, std::abs(velocity.x)) * 180 /
           std::numbers::pi;
}

// How often one part of the ball's velocity changes sign.
inline int turns(const Replay& replay, double pb::Vec2::*axis) {
    int count = 0;
    for (std::size_t i = 1; i < replay.size(); ++i) {
        const double before = replay[i - 1].velocity().*axis;
        count += before * (replay[i].velocity().*axis) < 0 ? 1 : 0;
    }
    return count;
}

// The least distance from the ball's centre to the line `axis` = `line`;
// negative if it crossed over.
inline double closest(const Replay& replay, double pb::Vec2::*axis,
                      double line) {
    const double side = replay[0].position().*axis > line ? 1 : -1;
    double least = HUGE_VAL;
    for (const Moment& moment : replay) {
        least = std::min(least, (moment.position().*axis - line) * side);
    }
    return least;
}

inline const Moment* find_goal(const Replay& replay) {
    return first_moment(replay, [](const Moment& m) { return m.goals() > 0; });
}

// The hits that it would take to clear every brick drawn.
inline int hits_standing(const Moment& moment) {
    int hits = 0;
    for (const auto& brick : moment.frame.all<pb::drawn::Brick>()) {
        hits += brick.hits_left;
    }
    return hits;
}

} // namespace paddleball_checks
