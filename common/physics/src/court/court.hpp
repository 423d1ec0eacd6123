// Everything that balls run into: what each is, and where during a step.
#pragma once

#include "../broad_phase/broad_phase.hpp"
#include "clock.hpp"
#include "stroke.hpp"

#include <paddleball/physics/entity.hpp>

namespace paddleball::detail {

// One entity, or a free slot that waits for the next.
struct alignas(64) Body { // On two of the processor's cache lines, not three.
    Entity entity;
    int mover = -1; // Its place in Court::movers, if it is kinematic.
    bool alive : 1 = false;
    bool is_paddle : 1 = false;  // It has a Paddle part, whatever its kind.
    bool is_holder : 1 = false;  // It has held a ball, and may still.
    bool was_placed : 1 = false; // So it may be again, within its fat box.
    std::uint8_t layer = 0;
    std::optional<ColliderKind> kind;
    int hits_left = 0;
    std::optional<Brick> brick;
    Vec2 center; // As the step began. A ball's is in its Flight instead.
    Shape shape;
    double bounciness = 1;
    std::uint64_t broken_at = 0; // Court::breaks, just after a ball broke it.
    std::uint64_t born = 0;      // Lower is older.
    std::uint64_t tag = 0;       // A ball's is in its Flight too.

    Box box() const { return {center, shape.extents()}; }
    Proxy proxy() const { return {bounds_of(box()), shape.half_segment}; }

    // A kinematic collider can move during a step: it is a paddle, or it has
    // been sent on a glide. Any other is static.
    bool is_kinematic() const { return mover >= 0; }
    bool is_plain_wall() const {
        return kind == ColliderKind::wall && !is_paddle && !brick;
    }
    bool is_broken() const { return hits_left == 0 && brick; }
    bool is_goal() const { return kind == ColliderKind::goal; }
};

// What an AI remembers of one ball that is coming its way.
struct Approach {
    double turns = 0;   // The ball's count when it began.
    double elapsed = 0; // Seconds since then.
    double error = 0;   // From -1 to 1.
};

// The faces of the walls between which an AI folds a ball's path.
struct SideWalls {
    double low = -never;
    double high = never;
    Layers ignored; // By the ball for which they were found.
};

// How a kinematic collider moves.
struct Mover {
    Entity entity;
    Stroke stroke;
    bool glides = false; // The stroke is a glide, and outlasts the step.

    // The rest is only for a paddle.
    double input = 0;
    Paddle paddle;
    std::vector<std::optional<Approach>> approaches; // In the balls' order.
    std::optional<SideWalls> side_walls;             // Once found.
    std::uint64_t walls_seen = 0; // Court::wall_changes, when it last looked.
};

struct Court {
    std::vector<Body> bodies;  // By Entity::index, which is called the slot.
    std::vector<Mover> movers; // The paddles among them are oldest first.
    BroadPhase broad_phase;
    std::uint64_t breaks = 0;       // How often a ball has broken a brick.
    std::uint64_t wall_changes = 0; // How often a plain wall has changed.

    double now = 0; // The time at which the last step ended; see clock.hpp.
    bool in_step = false; // Between steps, every collider stands still.

    bool is_moving(const Body& body) const {
        return body.is_kinematic() && in_step;
    }

    Vec2 center_at(const Body& body, double time) const {
        return is_moving(body) ? movers[body.mover].stroke.position_at(time)
                               : body.center;
    }

    Vec2 velocity_at(const Body& body, double time) const {
        return is_moving(body) ? movers[body.mover].stroke.velocity_at(time)
                               : Vec2{};
    }

    // Calls visit(body) for at least every collider that reaches into `area`.
    template <class Visit>
    void for_each_near(const Bounds& area, Visit visit) const {
        broad_phase.search(area,
                           [&](std::uint32_t slot) { visit(bodies[slot]); });
    }
};

} // namespace paddleball::detail
