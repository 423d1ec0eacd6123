// One frame of a game, read from what it drew.
#pragma once

#include <paddleball/core.hpp>
#include <paddleball/core/frame.hpp>
#include <paddleball/core/sound.hpp>

#include <optional>
#include <string_view>

inline namespace paddleball_checks {

enum class Side { left, right };

// Asking for something that was not drawn fails the check, and says so.
struct Moment {
    int number = 0;  // steps so far; 0 is the game as it was built
    double time = 0; // seconds so far
    pb::Frame frame;
    pb::Sounds sounds; // from the step that led here

    pb::drawn::Ball ball() const; // the first, if there are several
    pb::Vec2 position() const { return ball().position; }
    pb::Vec2 velocity() const { return ball().velocity; }
    double speed() const { return ball().velocity.length(); }

    pb::Box paddle(Side side) const; // Pong's, by the half that it stands in
    pb::drawn::Score score() const;
    int goals() const; // both players'; 0 before there is a score

    // Counters are found by name, in any letter case.
    int counter(std::string_view name) const;
    std::optional<int> find_counter(std::string_view name) const;
};

// How far the ball's box reaches into `box`: negative when they are apart.
double depth_in(const pb::drawn::Ball& ball, const pb::Box& box);

} // namespace paddleball_checks
