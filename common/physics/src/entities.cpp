// Adding, placing and removing.
#include <paddleball/physics/world.hpp>

#include "check.hpp"
#include "colliders.hpp"

namespace paddleball {

using namespace detail;

namespace {

Body& claim_slot(State& state) {
    if (state.free_slots.empty()) {
        const auto index = static_cast<std::uint32_t>(state.bodies.size());
        return state.bodies.emplace_back(Body{.entity = {index, 1}});
    }
    Body& body = state.bodies[state.free_slots.back()];
    state.free_slots.pop_back();
    return body;
}

// The next generation makes every handle to the slot stale. A slot that has
// used up its generations is retired.
void free_slot(State& state, Body& body) {
    body = {.entity = {body.entity.index, body.entity.generation + 1},
            .in_loose = body.in_loose};
    if (body.entity.generation != 0) {
        state.free_slots.push_back(body.entity.index);
    }
}

// Removes one of the balls or paddles, and tells the younger ones' bodies.
template <class Part>
void erase_part(State& state, std::vector<Part>& parts, int Body::*place,
                int at) {
    for (auto part = parts.erase(parts.begin() + at); part != parts.end();
         ++part) {
        --(state.bodies[part->entity.index].*place);
    }
}

Entity add_checked(State& state, const char* call, const Components& parts) {
    Check(call).components(parts);
    Body& body = claim_slot(state);
    body.alive = true;
    body.born = state.births++;
    body.box.center = parts.position;
    if (parts.ball) {
        body.box.half_extents = parts.ball->half_extents;
        body.ball = static_cast<int>(state.balls.size());
        Flight& flight = state.balls.emplace_back(
            Flight{.ball = *parts.ball,
                   .speed = length(parts.ball->velocity),
                   .entity = body.entity});
        begin_leg(state, flight, parts.position, 0);
    }
    if (parts.ball_collider) {
        body.box.half_extents = parts.ball_collider->half_extents;
        body.kind = parts.ball_collider->kind;
    }
    if (parts.paddle) {
        body.paddle = static_cast<int>(state.paddles.size());
        state.paddles.push_back({*parts.paddle, body.entity});
    }
    if (parts.brick) {
        body.brick = parts.brick;
        body.hits_left = parts.brick->hits;
        ++state.bricks_standing;
    }
    if (body.is_still_collider()) {
        file_collider(state, body);
    }
    return body.entity;
}

Components collider(const Box& box, ColliderKind kind) {
    return {.position = box.center,
            .ball_collider = BallCollider{box.half_extents, kind}};
}

} // namespace

Entity World::add(const Components& components) {
    return add_checked(state(), "add", components);
}

Entity World::add_ball(Vec2 position, const Ball& ball) {
    return add_checked(state(), "add_ball", {position, ball});
}

Entity World::add_wall(const Box& box) {
    return add_checked(state(), "add_wall", collider(box, ColliderKind::wall));
}

Entity World::add_goal(const Box& box) {
    return add_checked(state(), "add_goal", collider(box, ColliderKind::goal));
}

Entity World::add_paddle(const Box& box, const Paddle& paddle) {
    Components parts = collider(box, ColliderKind::paddle);
    parts.paddle = paddle;
    return add_checked(state(), "add_paddle", parts);
}

Entity World::add_brick(const Box& box, const Brick& brick) {
    Components parts = collider(box, ColliderKind::wall);
    parts.brick = brick;
    return add_checked(state(), "add_brick", parts);
}

void World::place(Entity entity, Vec2 position) {
    State& world = state();
    const Check check("place");
    Body& body = world.bodies[check.body(world, entity).entity.index];
    check.number("position", position);

    if (body.ball >= 0) {
        Flight& flight = world.balls[body.ball];
        flight.holder = {};
        begin_leg(world, flight, position, 0);
        return;
    }
    if (body.paddle >= 0) {
        Mover& mover = world.paddles[body.paddle];
        check.within_travel(position, mover.paddle);
        mover.side_walls.reset();
    } else if (body.kind) {
        file_collider(world, body);
    }
    body.box.center = position;
    carry_held_balls(world, entity);
}

void World::remove(Entity entity) {
    State& world = state();
    Body& body = world.bodies[Check("remove").body(world, entity).entity.index];

    for (Flight& flight : world.balls) {
        if (flight.holder == entity) {
            flight.holder = {};
        }
    }
    if (body.ball >= 0) {
        erase_part(world, world.balls, &Body::ball, body.ball);
        for (Mover& mover : world.paddles) {
            if (body.ball < static_cast<int>(mover.approaches.size())) {
                mover.approaches.erase(mover.approaches.begin() + body.ball);
            }
        }
    }
    if (body.paddle >= 0) {
        erase_part(world, world.paddles, &Body::paddle, body.paddle);
    }
    if (body.brick && !body.is_broken()) {
        --world.bricks_standing;
    }
    world.layout_changed = world.layout_changed || body.is_still_collider();
    free_slot(world, body);
}

} // namespace paddleball
