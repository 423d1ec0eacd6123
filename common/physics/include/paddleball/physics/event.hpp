/// @file
/// The report of a ball touching something.
#pragma once

#include <paddleball/core/vec2.hpp>
#include <paddleball/physics/entity.hpp>

namespace paddleball {

/// What a ball touched.
/// @ingroup physics
enum class EventKind {
    wall,   ///< It bounced off a wall.
    paddle, ///< It bounced off a paddle's face or end cap.
    goal,   ///< It stopped at a goal.
    brick,  ///< It bounced off a brick, and damaged it.
};

/// One touch. What it means (a point, a lost life, a sound) is up to the game.
/// @ingroup physics
struct Event {
    Entity ball;                      ///< The ball.
    double time = 0;                  ///< Seconds into the step.
    EventKind kind = EventKind::wall; ///< What it touched.
    Entity other;                     ///< Which one.
    Vec2 position;                    ///< The ball's centre at contact.

    /// Points out of the face that was hit. Each part is -1, 0 or 1, and on an
    /// exact corner neither is 0.
    Vec2 normal;

    double speed = 0;       ///< The ball's speed after, in units per second.
    int points = 0;         ///< A brick's points; otherwise 0.
    int hits_left = 0;      ///< A brick's hits left after this one.
    bool destroyed = false; ///< True if this hit broke a brick.

    /// Exact equality of every field.
    constexpr bool operator==(const Event&) const = default;
};

} // namespace paddleball
