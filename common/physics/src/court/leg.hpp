// The straight stretch of a ball's path since its last bounce or tick.
//
// A ball is not moved a little every step. Its place is worked out from where
// the leg began, and so is its next contact with a static collider. That makes
// the path the same at any frame rate, and leaves most steps nothing to search.
//
// An "age" is in seconds into the leg. For a "time", see clock.hpp.
#pragma once

#include "../shapes/bounds.hpp"

#include <cstdint>

namespace paddleball::detail {

struct Leg {
    Vec2 origin;
    Vec2 motion;         // The ball's velocity, unless it is blocked or curves.
    double start = 0;    // The time at `origin`; negative in later steps.
    double rounding = 0; // What `start` has lost; see carry_over.

    double release = never; // The age at which a slide along a gap ends.
    bool trapped = false;   // It is inside solids, and has no way out.
    bool lasting = false;   // That slide or trap outlasts the step.
    bool pinched = false;   // On the clock: it slides along a gap,
    bool leans = false;     // or along something that holds it up.

    // The sensors and pierced bricks up to this age have had their events.
    double passed = -never;

    // Court::breaks as it began. A brick that another ball breaks later still
    // ends the leg, without a bounce. So the path is the same to the last bit
    // whenever the ball happens to look.
    std::uint64_t breaks_seen = 0;

    Vec2 at_age(double age) const { return origin + motion * age; }
    Vec2 at_time(double time) const { return at_age(time - start); }

    // The first moment from `time` on that is still to be looked at.
    double first_time(double time) const {
        return std::max(start + std::max(passed, 0.0), time);
    }

    // Makes times count from `dt` later. Carrying each rounding error over too
    // (Kahan's summation) keeps many small steps as exact as one large.
    void carry_over(double dt) {
        const double change = rounding - dt;
        const double sum = start + change;
        rounding = change - (sum - start);
        start = sum;
    }
};

} // namespace paddleball::detail
