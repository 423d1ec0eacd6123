// The seam between shapes and rules. Nothing outside this folder asks what
// shape anything is: it makes a Target, and asks that.
//
// A target is a collider grown by the ball's shape, as in lesson 13. The ball
// is then only a point, its centre, which touches the collider when it is on
// the target's outline.
//
//      +-----------+        .-----------.
//      |  +-----+  |       |   +-----+   |      a box, as a box ball and
//      |  +-----+  |       |   +-----+   |      as a round ball see it
//      +-----------+        '-----------'
#pragma once

#include "few.hpp"
#include "rounded.hpp"

namespace paddleball::detail {

// A place on a target's outline, for a ball that is inside it.
struct Exit {
    Vec2 place;
    Vec2 heading;        // The way there, of length 1.
    bool on_box = false; // It is on one of a box's four sides.
};

class Target {
public:
    Target(const Shape& ball, const Shape& collider, Vec2 center)
        : bounds_(
              bounds_of({center, collider.extents()}).grown(ball.extents())) {
        if (!ball.is_box() || !collider.is_box()) {
            rounded_.emplace(ball, collider, center);
        }
    }

    const Bounds& bounds() const { return bounds_; }

    // The first touch of a moving point, however far ahead. To slide along
    // the outline, leave it, graze it or start inside it is no touch.
    std::optional<Touch> touch(Vec2 origin, Vec2 velocity) const {
        if (rounded_) {
            return rounded_->touch(origin, velocity);
        }
        const std::optional<Hit> hit = ray_cast(origin, velocity, bounds_);
        if (!hit) {
            return std::nullopt;
        }
        return Touch{hit->entry, hit->normal,
                     hit->normal.x != 0 && hit->normal.y != 0};
    }

    // Is `point` inside, by more than rounding could explain?
    bool swallows(Vec2 point) const {
        return bounds_.swallows(point) &&
               (!rounded_ || rounded_->swallows(point));
    }

    // Is `point`, which came from `origin`, on the outline or inside it?
    bool reaches(Vec2 point, Vec2 origin) const {
        return bounds_.meets(around(point, origin)) &&
               (!rounded_ || rounded_->reaches(point, origin));
    }

    // A point of the outline that is furthest in the direction of `normal`.
    Vec2 furthest(Vec2 normal) const {
        if (rounded_) {
            return rounded_->furthest(normal);
        }
        return {normal.x > 0 ? bounds_.high.x : bounds_.low.x,
                normal.y > 0 ? bounds_.high.y : bounds_.low.y};
    }

    Gap gap(Vec2 point) const;

    // The face that `point` has beside it, if one is within `reach` of it in
    // the direction of `normal` or the opposite. `motion` is relative to it.
    std::optional<Side> side(Vec2 point, Vec2 normal, double reach,
                             Vec2 motion) const;

    // Does the straight line between two points go inside?
    bool is_crossed(Vec2 from, Vec2 to) const;

    // Four ways out from a point inside. The shortest of all is among them.
    Few<Exit, 4> exits(Vec2 point) const;

    // The way out from a point inside in one direction, of length 1.
    Exit exit(Vec2 point, Vec2 heading) const;

private:
    // Two boxes make a box, which is quick to test and rounds next to nothing.
    // Every other pair makes a Rounded, and the bounds only enclose it.
    Bounds bounds_;
    std::optional<Rounded> rounded_;
};

} // namespace paddleball::detail
