/// @file
/// The answers to a World's queries.
#pragma once

#include <paddleball/physics/event.hpp>

#include <vector>

namespace paddleball {

/// Where a ray first meets a collider; see World::cast_ray.
/// @ingroup physics
struct RayHit {
    Entity entity;       ///< The collider.
    Vec2 position;       ///< Where on its outline, in units.
    Vec2 normal;         ///< Points out of it there; its length is 1.
    double distance = 0; ///< From the ray's origin, in units.
};

/// Where a shot would go; see World::ball_path.
/// @ingroup physics
struct BallPath {
    /// The ball's centre, in units: at the start, at each turn and at the end.
    /// Lines between them make an aiming line. Under gravity it turns a little
    /// every 1/120 s.
    std::vector<Vec2> points;

    /// What it would touch on the way, with times counted from now.
    std::vector<Event> events;
};

} // namespace paddleball
