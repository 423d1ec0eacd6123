/// @file
/// A game that is being played, one fixed step at a time.
#pragma once

#include <paddleball/app/any_game.hpp>
#include <paddleball/app/trail.hpp>

namespace paddleball {

/// A game, with what it last drew and how far it has got. A copy is a
/// snapshot that can be played on from.
/// @ingroup app
class Playback {
public:
    /// Starts at frame 0. Every step will last `dt` seconds.
    Playback(AnyGame game, double dt);

    /// Updates the game once, and has it describe the result.
    Sounds step(const Input& input);

    /// How many steps have been taken.
    int number() const { return number_; }

    /// What the game drew after the last step.
    const Frame& frame() const { return frame_; }

    /// Where its balls have been.
    const Trail& trail() const { return trail_; }

    /// The input to build the next step's on: it remembers what was held.
    Input next_input() const { return input_.next(); }

private:
    void describe();

    AnyGame game_;
    double dt_;
    int number_ = 0;
    Input input_;
    Frame frame_;
    Trail trail_;
};

} // namespace paddleball
