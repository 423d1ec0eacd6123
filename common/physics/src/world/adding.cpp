// Adding entities.
#include <paddleball/physics/world.hpp>

#include "check.hpp"

namespace paddleball {

using namespace detail;

namespace {

Body& claim_slot(State& state) {
    if (state.free_slots.empty()) {
        const auto index =
            static_cast<std::uint32_t>(state.court.bodies.size());
        state.balls.places.push_back(-1);
        return state.court.bodies.emplace_back(Body{.entity = {index, 1}});
    }
    Body& body = state.court.bodies[state.free_slots.back()];
    state.free_slots.pop_back();
    return body;
}

Entity add_checked(State& state, const char* call, const Components& parts) {
    Check(call).components(parts);
    Body& body = claim_slot(state);
    body.alive = true;
    body.born = state.births++;
    body.center = parts.position;
    body.tag = parts.tag;
    if (parts.ball) {
        body.shape = shape_of(*parts.ball);
        state.balls.places[body.entity.index] =
            static_cast<int>(state.balls.all.size());
        Flight& flight = state.balls.all.emplace_back(
            Flight{.entity = body.entity,
                   .speed = length(parts.ball->velocity),
                   .ball = *parts.ball,
                   .tag = parts.tag});
        flight.ball.half_extents = body.shape.extents();
        flight.on_clock = needs_clock(flight.ball);
        state.balls.on_clock += flight.on_clock ? 1 : 0;
        state.forecasts.add_ball();
        begin_leg(state.court, flight, parts.position, state.court.now);
        set_off(flight);
    }
    if (parts.ball_collider) {
        body.shape = shape_of(*parts.ball_collider);
        body.kind = parts.ball_collider->kind;
        body.layer = static_cast<std::uint8_t>(parts.ball_collider->layer);
        body.bounciness = parts.ball_collider->bounciness;
        state.court.broad_phase.cover(body.entity.index, body.proxy());
    }
    if (parts.paddle) {
        body.is_paddle = true;
        body.mover = static_cast<int>(state.court.movers.size());
        state.court.movers.push_back(
            {.entity = body.entity, .paddle = *parts.paddle});
    }
    if (parts.brick) {
        body.brick = parts.brick;
        body.hits_left = parts.brick->hits;
        ++state.bricks_standing;
    }
    if (body.kind) {
        state.note_change(body);
    }
    return body.entity;
}

Components box_parts(const Box& box, ColliderKind kind) {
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
    return add_checked(state(), "add_wall", box_parts(box, ColliderKind::wall));
}

Entity World::add_goal(const Box& box) {
    return add_checked(state(), "add_goal", box_parts(box, ColliderKind::goal));
}

Entity World::add_sensor(const Box& box) {
    return add_checked(state(), "add_sensor",
                       box_parts(box, ColliderKind::sensor));
}

Entity World::add_paddle(const Box& box, const Paddle& paddle) {
    Components parts = box_parts(box, ColliderKind::paddle);
    parts.paddle = paddle;
    return add_checked(state(), "add_paddle", parts);
}

Entity World::add_brick(const Box& box, const Brick& brick) {
    Components parts = box_parts(box, ColliderKind::wall);
    parts.brick = brick;
    return add_checked(state(), "add_brick", parts);
}

} // namespace paddleball
