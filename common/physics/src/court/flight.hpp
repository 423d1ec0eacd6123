// A ball in a world, and the colliders as that ball sees them.
#pragma once

#include "../shapes/target.hpp"
#include "chord.hpp"
#include "court.hpp"
#include "leg.hpp"

#include <array>

namespace paddleball::detail {

// A solid that is not solid to one ball, because it appeared on top of it.
struct Ghost {
    Entity entity;
    bool for_good = false; // Otherwise only until the ball has left it.
};

// A collider or a ball that holds a resting ball up, and where it was then.
struct Prop {
    Entity entity; // Names nothing if there is no such prop.
    Box box;
};

// Even for a point, a tight gap is far wider than the tolerance. Otherwise a
// paddle could close it before the ball had noticed.
inline constexpr double least_tight_gap = 1e-4;

enum class Status : std::uint8_t {
    free,    // It goes as its velocity and its forces take it.
    resting, // Its props, or its friction, keep it still.
    parked,  // It was reset, and does not fall until it is launched or struck.
    out,     // It is held, has scored or is a spent bolt, and meets nothing.
};

// What every step reads of every ball comes first, on one cache line.
struct alignas(64) Flight {
    Entity entity;

    // Counts the changes to its leg, and to what it can touch on that leg.
    std::uint32_t revision = 1;
    bool on_clock = false; // It has a force or a mass, so it follows chords.
    Status status = Status::free;
    bool waiting = false; // It has run out of bounces.
    bool plain = false;   // The end of a step has nothing to tidy up.

    Leg leg;
    double speed = 0;
    Ball ball; // Its settings, and its velocity as of its last turn or tick.

    // On the clock: when its chord began, and its velocity at the next tick.
    double chord_start = 0;
    Vec2 tick_velocity;

    // How often it has changed direction on each axis. An AI that sees a new
    // count knows that this is a new approach.
    Vec2 turns;

    int bounces = 0;     // In this step; on the clock, since the last tick.
    unsigned slides = 0; // Since then, and since the last bounce.
    unsigned passes = 0; // Likewise: impacts that it flew on from.
    int repeats = 0;     // Bounces in a row that were all in one place.

    std::uint64_t tag = 0;
    std::vector<Ghost> ghosts;
    Few<Entity, 8> within; // The sensors and pierced bricks that it is inside.

    int rally = 0;
    Entity holder; // Names nothing unless the ball is held.
    Vec2 hold_offset;
    std::array<Prop, 2> props;

    bool held() const { return holder != Entity{}; }
    bool falls() const { return ball.gravity != Vec2{}; }
    bool is_blocked() const {
        return on_clock ? leg.pinched : leg.motion != ball.velocity;
    }
    Vec2 extents() const { return hull_of(ball).extents(); }

    bool is_under_way() const {
        return speed > 0 || (status == Status::free && falls());
    }
    bool meets_balls() const {
        return ball.mass > 0 && status != Status::out && !leg.trapped;
    }

    // Does it touch anything? A ball that merely stands still does not.
    bool is_in_play() const {
        return is_under_way() || meets_balls() ||
               (status == Status::resting && falls());
    }

    Chord chord() const { return {ball.velocity, leg.motion, tick_velocity}; }
    double share_of_chord(double time) const {
        return time > chord_start
                   ? std::min((time - chord_start) / (tick - chord_start), 1.0)
                   : 0;
    }
    Vec2 velocity_at(double time) const {
        return on_clock ? chord().velocity_after(share_of_chord(time))
                        : ball.velocity;
    }
    double speed_at(double time) const {
        return on_clock ? length(velocity_at(time)) : speed;
    }

    // A gap with no more room than this on an axis has next to no clearance:
    // a fiftieth of the ball's size.
    Vec2 tight_gap() const {
        const Vec2 gap = extents() * 2 / 50;
        return {std::max(gap.x, least_tight_gap),
                std::max(gap.y, least_tight_gap)};
    }

    // What could touch or pinch it at a `point` on its leg reaches into this.
    Bounds surroundings(Vec2 point) const {
        return well_around(point, leg.origin).grown(extents() + tight_gap());
    }

    // The speed is given, not measured, so that rounding never changes it.
    void set_velocity(Vec2 velocity, double new_speed) {
        turns.x += sign(velocity.x) != sign(ball.velocity.x) ? 1 : 0;
        turns.y += sign(velocity.y) != sign(ball.velocity.y) ? 1 : 0;
        ball.velocity = velocity;
        speed = new_speed;
    }
    void set_velocity(Vec2 velocity) {
        set_velocity(velocity, length(velocity));
    }

    // Is `body` there for this ball, if it is not broken?
    bool heeds(const Body& body) const {
        for (const Ghost& ghost : ghosts) {
            if (ghost.entity == body.entity) {
                return false;
            }
        }
        return !ball.ignores.contains(body.layer) &&
               !within.any([&](Entity e) { return e == body.entity; });
    }

    bool can_touch(const Body& body) const {
        return !body.is_broken() && heeds(body);
    }

    // Does it make an event there, and fly on?
    bool passes_through(const Body& body) const {
        return body.kind == ColliderKind::sensor ||
               (ball.piercing && body.brick);
    }

    // Must it stay outside?
    bool finds_solid(const Body& body) const {
        return !body.is_goal() && !passes_through(body);
    }
};

// Where the ball's centre would be touching or inside `body`.
inline Target target_at(const Court& court, const Flight& flight,
                        const Body& body, double time) {
    return {hull_of(flight.ball), body.shape, court.center_at(body, time)};
}

} // namespace paddleball::detail
