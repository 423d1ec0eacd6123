/// @file
/// From real time, which is uneven, to steps, which are all alike.
#pragma once

namespace paddleball {

/// Saves up real time and spends it in whole steps.
/// @ingroup app
class StepClock {
public:
    /// A clock that gives `fps` steps a second.
    explicit StepClock(double fps) : fps_(fps) {}

    /// How many steps to take now that `seconds` more have passed, for a game
    /// played at `speed` (1 is normal). No gap counts for over 0.1 seconds,
    /// and none gives over 1,000 steps.
    int steps_due(double seconds, double speed);

private:
    double fps_;

    // In steps. When the screen and the game have the same rate, starting at
    // half a step keeps small wobbles from giving none and then two.
    double saved_ = 0.5;
};

} // namespace paddleball
