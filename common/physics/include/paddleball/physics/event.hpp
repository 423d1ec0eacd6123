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
    brick,  ///< It bounced off a brick or pierced it, and damaged it.
    sensor, ///< It entered a sensor, and flew on.
    ball,   ///< It met a younger ball. Both have a mass.
};

/// One touch. What it means (a point, a lost life, a sound) is up to the game.
/// @ingroup physics
struct Event {
    Entity ball;                      ///< The ball.
    double time = 0;                  ///< Seconds into the step.
    EventKind kind = EventKind::wall; ///< What it touched.
    Entity other;                     ///< Which one.
    Vec2 position;                    ///< The ball's centre at contact.

    /// Points out of what was hit. Between two boxes each part is -1, 0 or 1,
    /// and on an exact corner neither is 0. Otherwise its length is 1.
    Vec2 normal;

    double speed = 0;       ///< The ball's speed after, in units per second.
    int points = 0;         ///< A brick's points; otherwise 0.
    int hits_left = 0;      ///< A brick's hits left after this one.
    bool destroyed = false; ///< True if this hit broke a brick.

    Vec2 velocity{};             ///< The ball's after, in units per second.
    std::uint64_t ball_tag = 0;  ///< The ball's tag; see World::set_tag.
    std::uint64_t other_tag = 0; ///< The tag of what it touched.

    /// How fast the two were closing along the normal, in units per second.
    /// It says how loud to play the hit.
    double impact = 0;

    /// Is it the same touch? That is exact equality of every field from `ball`
    /// to `destroyed`, so one that is written out by hand may stop there.
    constexpr bool operator==(const Event& e) const {
        return ball == e.ball && time == e.time && kind == e.kind &&
               other == e.other && position == e.position &&
               normal == e.normal && speed == e.speed && points == e.points &&
               hits_left == e.hits_left && destroyed == e.destroyed;
    }
};

} // namespace paddleball
