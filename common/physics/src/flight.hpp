// A ball in a world, and the straight line that it is on.
#pragma once

#include "axes.hpp"
#include "bounds.hpp"

#include <paddleball/physics/entity.hpp>

#include <cstdint>
#include <vector>

namespace paddleball::detail {

// The straight stretch of a ball's path since its last bounce.
//
// A ball is not moved a little every step. Its place is worked out from where
// the leg began, and so is its next contact with a still collider. That makes
// the path the same at any frame rate, and leaves most steps nothing to search.
//
// A "time" is in seconds into the step, and an "age" in seconds into the leg.
struct Leg {
    Vec2 origin;
    Vec2 motion;         // The ball's velocity, less any part that is blocked.
    double start = 0;    // The time at `origin`; negative in later steps.
    double rounding = 0; // What `start` has lost; see carry_over.

    std::optional<double> still_hit; // The age of that contact, once found.
    double release = never;          // The age at which a slide ends.

    Vec2 at_age(double age) const { return origin + motion * age; }
    Vec2 at_time(double time) const { return at_age(time - start); }

    // The first moment of this step that is on this leg.
    double first_time() const { return std::max(start, 0.0); }

    // Makes times count from the next step. Carrying each rounding error over
    // too (Kahan's summation) keeps many small steps as exact as one large.
    void carry_over(double dt) {
        const double change = rounding - dt;
        const double sum = start + change;
        rounding = change - (sum - start);
        start = sum;
    }
};

struct Flight {
    Leg leg;
    Ball ball; // Its settings and velocity.
    double speed = 0;
    Entity entity;
    int rally = 0;

    int bounces = 0;        // In this step.
    std::size_t slides = 0; // In this step, since the last bounce.
    bool waiting = false;   // It has run out of bounces in this step.

    Entity holder; // Names nothing unless the ball is held.
    Vec2 hold_offset;

    // How often it has changed direction on each axis. An AI that sees a new
    // count knows that this is a new approach.
    Vec2 turns;

    std::vector<Entity> ghosts; // Bricks that were restored on top of it.

    bool moving() const { return speed > 0; }
    bool held() const { return holder != Entity{}; }

    // Between steps.
    Vec2 position() const { return leg.at_time(0); }

    // The size that collides. A true point would slip along the seam between
    // two flush walls, so no ball is quite one.
    Vec2 half_extents() const {
        return {std::max(ball.half_extents.x, 4 * tolerance),
                std::max(ball.half_extents.y, 4 * tolerance)};
    }

    // A gap with no more room than this on an axis has next to no clearance:
    // a fiftieth of the ball's size.
    Vec2 tight_gap() const { return half_extents() * 2 / 50; }

    // The speed is given, not measured, so that rounding never changes it.
    void set_velocity(Vec2 velocity, double new_speed) {
        turns.x += sign(velocity.x) != sign(ball.velocity.x) ? 1 : 0;
        turns.y += sign(velocity.y) != sign(ball.velocity.y) ? 1 : 0;
        ball.velocity = velocity;
        speed = new_speed;
    }
};

} // namespace paddleball::detail
