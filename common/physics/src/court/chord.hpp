// Forces, on straight legs.
//
// A ball under a force does not follow its true curve, but the chord from
// where it is to where that curve will be at the next tick. So it is exactly
// right at every tick, and every swept test still deals in straight lines.
//
//                 . - ' ' - .            Under a gravity of 900, a chord is
//             . o-------------o .        never more than 0.008 units from the
//           . /                 \ .      curve.
//           o                     o
#pragma once

#include "../shapes/vectors.hpp"

namespace paddleball::detail {

struct Chord {
    Vec2 first;  // The true velocity as it begins,
    Vec2 motion; // the steady one that covers the same ground,
    Vec2 last;   // and the true one at the tick.

    // The true velocity, after a share of it from 0 to 1.
    Vec2 velocity_after(double share) const {
        return first + (last - first) * share;
    }

    // The same, for a ball that leaves the chord there. The ball is a little
    // off its curve, so this is the velocity that the force gives over the
    // distance that it has really gone. Then a bounce makes or loses no energy.
    Vec2 velocity_on_leaving(double share) const;
};

struct Forces {
    Vec2 gravity;
    double drag = 0;
    double friction = 0;
};

inline bool needs_clock(const Ball& ball) {
    return ball.gravity != Vec2{} || ball.drag > 0 || ball.friction > 0 ||
           ball.mass > 0;
}

inline Forces forces_on(const Ball& ball) {
    return {ball.gravity, ball.drag, ball.friction};
}

// As free_chord, where there is drag or friction.
Chord slowed_chord(Vec2 velocity, const Forces& forces, double seconds);

// The chord of the next `seconds`, for a ball that touches nothing.
inline Chord free_chord(Vec2 velocity, const Forces& forces, double seconds) {
    if (forces.drag > 0 || forces.friction > 0) {
        return slowed_chord(velocity, forces, seconds);
    }
    const Vec2 gain = forces.gravity * seconds;
    return {velocity, velocity + gain / 2, velocity + gain};
}

// The same for a ball that can only go along `tangent`, of length 1.
inline Chord sliding_chord(Vec2 tangent, Vec2 velocity, Forces forces,
                           double seconds) {
    forces.gravity = {dot(forces.gravity, tangent), 0};
    const Chord c = free_chord({dot(velocity, tangent), 0}, forces, seconds);
    return {tangent * c.first.x, tangent * c.motion.x, tangent * c.last.x};
}

} // namespace paddleball::detail
