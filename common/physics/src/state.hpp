// Everything that a World holds. It is all plain values, so it copies.
#pragma once

#include "flight.hpp"
#include "grid.hpp"
#include "stroke.hpp"

#include <paddleball/core/random.hpp>
#include <paddleball/physics/event.hpp>

namespace paddleball::detail {

// One entity, or a free slot that waits for the next.
struct Body {
    Box box; // As the step began. A ball's centre is in its Flight instead.
    Entity entity;
    std::uint64_t born = 0; // Lower is older.
    std::optional<ColliderKind> kind;
    std::optional<Brick> brick;
    int hits_left = 0;
    int ball = -1;   // Its place in State::balls, if it is a ball.
    int paddle = -1; // Its place in State::paddles, if it is a paddle.
    bool alive = false;
    bool in_grid = false;  // State::grid has its present box.
    bool in_loose = false; // State::loose lists this slot.

    bool is_still_collider() const { return kind && paddle < 0; }
    bool is_plain_wall() const {
        return kind == ColliderKind::wall && paddle < 0 && !brick;
    }
    bool is_broken() const { return brick && hits_left == 0; }
    bool is_goal() const { return kind == ColliderKind::goal; }
};

// What an AI remembers of one ball that is coming its way.
struct Approach {
    double turns = 0; // The ball's count when it began.
    double age = 0;   // Seconds since then.
    double error = 0; // From -1 to 1.
};

// The faces of the walls between which an AI folds a ball's path.
struct SideWalls {
    double low = -never;
    double high = never;
};

struct Mover {
    Paddle paddle;
    Entity entity;
    double input = 0;
    Stroke stroke;
    std::vector<std::optional<Approach>> approaches; // As State::balls.
    std::optional<SideWalls> side_walls;             // Once found.
};

// A ball touching a collider.
struct Contact {
    std::uint32_t body = 0;
    double age = 0; // On the ball's leg.
    Vec2 normal;
    Vec2 velocity;       // The collider's.
    bool inside = false; // The ball began inside it, so is not on a face.

    bool is_corner() const { return normal.x != 0 && normal.y != 0; }
};

// The next moment in this step at which something happens to a ball.
struct Appointment {
    double time = 0;
    double age = 0;
    std::size_t ball = 0;
};

struct State {
    WorldSettings settings;
    Random random;

    std::vector<Body> bodies; // By Entity::index.
    std::vector<std::uint32_t> free_slots;
    std::vector<Flight> balls;  // Oldest first.
    std::vector<Mover> paddles; // Oldest first.
    std::uint64_t births = 0;
    int bricks_standing = 0;

    // The still colliders. A few that are newer than the grid are kept loose,
    // so that moving one wall does not rebuild a grid of thousands.
    Grid grid;
    std::vector<std::uint32_t> loose;
    bool layout_changed = false; // What the balls have foreseen is out of date.

    std::vector<Event> events;
    double dropped_time = 0;

    // Working space for a step, kept so that steps need not allocate.
    std::vector<Appointment> agenda;
    std::vector<Appointment> due;
    std::vector<std::uint32_t> nearby;
    std::vector<Contact> contacts;
    bool anyone_slid = false;  // In this step.
    bool agenda_stale = false; // One ball has changed what awaits the others.
};

} // namespace paddleball::detail
