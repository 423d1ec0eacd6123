// What a ball or a collider looks like, and what two of them can be asked.
#pragma once

#include "bounds.hpp"
#include "vectors.hpp"

namespace paddleball::detail {

// A box, dragged along a segment, and padded all round by a radius. Any of
// the three may be nothing, which leaves a box, a circle or a thick segment.
struct Shape {
    Vec2 half_extents;
    Vec2 half_segment;
    double radius = 0;

    bool is_box() const { return radius == 0 && half_segment == Vec2{}; }

    // Half the size of the smallest box that holds it.
    Vec2 extents() const {
        return half_extents + magnitudes(half_segment) + Vec2{radius, radius};
    }

    // How far a point is from it, or less if the point is inside. The point is
    // counted from its centre.
    double distance_to(Vec2 point) const {
        if (const double square = dot(half_segment, half_segment); square > 0) {
            point -= half_segment *
                     std::clamp(dot(point, half_segment) / square, -1.0, 1.0);
        }
        const Vec2 out = magnitudes(point) - half_extents;
        return Vec2{std::max(out.x, 0.0), std::max(out.y, 0.0)}.length() -
               radius;
    }

    // Has it a flat side that faces along `axis`?
    bool has_face(Axis axis) const {
        return is_box() ||
               (along(half_segment, axis) == 0 && half_segment != Vec2{});
    }

    // The same shape with another half length: a box's along `axis`, a
    // segment's own, or a circle's radius.
    Shape with_half_length(double half_length, Axis axis) const {
        Shape shape = *this;
        if (is_box()) {
            along(shape.half_extents, axis) = half_length;
        } else if (half_segment == Vec2{}) {
            shape.radius = std::max(half_length, tolerance);
        } else {
            shape.half_segment =
                with_length(half_segment, std::max(half_length, tolerance));
        }
        return shape;
    }
};

// A true point would slip along the seam between two flush walls, so nothing
// that flies is smaller than this.
inline constexpr double least_size = 4 * tolerance;
inline constexpr Shape speck{{least_size, least_size}};

inline Shape shape_of(const Ball& ball) {
    return ball.radius > 0 ? Shape{.radius = ball.radius}
                           : Shape{ball.half_extents};
}

inline Shape shape_of(const BallCollider& collider) {
    return {collider.half_extents, collider.half_segment, collider.radius};
}

// The shape with which a ball collides.
inline Shape hull_of(const Ball& ball) {
    if (ball.radius > 0) {
        return {.radius = std::max(ball.radius, least_size)};
    }
    return {{std::max(ball.half_extents.x, least_size),
             std::max(ball.half_extents.y, least_size)}};
}

// The moment at which a moving ball first touches a collider.
struct Touch {
    double time = 0;
    Vec2 normal;
    bool corner = false; // It is not on a flat face.
};

// The shortest way between a ball and a collider.
struct Gap {
    double width = 0; // Negative if they overlap.
    Vec2 normal;      // From the collider toward the ball; of length 1.
};

// A collider as one side of a narrow gap that a ball is moving along.
struct Side {
    Gap gap;
    double lasts = 0;    // Seconds for which it stays beside the ball.
    bool curves = false; // Part of that time may be spent beside a curve.
};

// Two faces within this angle, in radians, are the sides of one gap. A ball
// would need over 300 bounces to turn round in so thin a wedge.
inline constexpr double near_parallel = 0.01;

} // namespace paddleball::detail
