// The colliders as a ball sees them: where they are, and which are near.
#pragma once

#include "state.hpp"

namespace paddleball::detail {

// Notes that a still collider is new or has been placed.
void file_collider(State& state, Body& body);

// Before a step: rebuilds the grid if too many colliders are loose.
void tidy_colliders(State& state);

// Starts a ball on a new straight line, at its velocity.
void begin_leg(const State& state, Flight& flight, Vec2 position, double time);

// Puts a held ball where its holder is.
void follow_holder(const State& state, Flight& flight);

// Does that for every ball that `holder` holds.
void carry_held_balls(State& state, Entity holder);

inline Box box_at(const State& state, const Body& body, double time) {
    Box box = body.box;
    if (body.paddle >= 0) {
        const Mover& mover = state.paddles[body.paddle];
        if (mover.stroke.velocity != 0) {
            along(box.center, mover.paddle.axis) =
                mover.stroke.position_at(time);
        }
    }
    return box;
}

inline Vec2 velocity_at(const State& state, const Body& body, double time) {
    if (body.paddle < 0) {
        return {};
    }
    const Mover& mover = state.paddles[body.paddle];
    return on_axis(mover.stroke.velocity_at(time), mover.paddle.axis);
}

// Where the ball's centre would be touching or inside `body`.
inline Bounds target_at(const State& state, const Flight& flight,
                        const Body& body, double time) {
    return bounds_of(box_at(state, body, time)).grown(flight.half_extents());
}

inline bool collides(const Flight& flight, const Body& body) {
    return !body.is_broken() &&
           std::find(flight.ghosts.begin(), flight.ghosts.end(), body.entity) ==
               flight.ghosts.end();
}

// Calls visit(body) for each still collider that the grid does not cover.
template <class Visit>
void for_each_loose(const State& state, Visit visit) {
    for (const std::uint32_t slot : state.loose) {
        if (state.bodies[slot].is_still_collider()) {
            visit(state.bodies[slot]);
        }
    }
}

// Calls visit(body) for at least every collider that a ball centred in `area`
// could be touching.
template <class Visit>
void for_each_near(const State& state, const Flight& flight, const Bounds& area,
                   Visit visit) {
    const Bounds reach = area.grown(flight.half_extents());
    state.grid.search(reach, [&](std::uint32_t slot) {
        if (state.bodies[slot].in_grid) {
            visit(state.bodies[slot]);
        }
    });
    for_each_loose(state, [&](const Body& body) {
        if (bounds_of(body.box).meets(reach)) {
            visit(body);
        }
    });
    for (const Mover& mover : state.paddles) {
        visit(state.bodies[mover.entity.index]);
    }
}

} // namespace paddleball::detail
