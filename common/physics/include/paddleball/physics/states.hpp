/// @file
/// What a World tells a game about its entities.
#pragma once

#include <paddleball/core/box.hpp>
#include <paddleball/physics/components.hpp>

namespace paddleball {

/// A copy of a ball as it is now: its settings and velocity, and more.
/// @ingroup physics
struct BallState : Ball {
    Vec2 position;       ///< Its centre, in units.
    double speed = 0;    ///< The length of `velocity`, in units per second.
    bool moving = false; ///< False if it is stopped, held or at rest.
    bool held = false;   ///< True while it rests on a holder.
    int rally = 0;       ///< Hits on a paddle's face since the last serve.
};

/// A copy of a paddle as it is now: its settings, and more.
/// @ingroup physics
struct PaddleState : Paddle {
    Box box;          ///< Where it is, and the box round it.
    double input = 0; ///< The last value given to World::paddle_set_input.
};

/// A copy of a brick as it is now: its settings, and more.
/// @ingroup physics
struct BrickState : Brick {
    Box box;           ///< Where it is, and the box round it.
    int hits_left = 0; ///< From `hits` down to 0, when it is broken.
};

} // namespace paddleball
