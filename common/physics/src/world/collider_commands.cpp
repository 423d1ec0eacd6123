// The commands that a game gives to colliders between steps.
#include <paddleball/physics/world.hpp>

#include "check.hpp"

namespace paddleball {

using namespace detail;

namespace {

void set_hits_left(State& state, Body& body, int hits) {
    if (body.is_broken() != (hits == 0)) {
        state.bricks_standing += hits == 0 ? -1 : 1;
        state.layout_changed = true;
        state.props_changed = true;
    }
    body.hits_left = hits;
}

} // namespace

void World::glide(Entity collider, double x, double y, double seconds) {
    const Check check("glide");
    Court& court = state().court;
    Body& body = court.bodies[check.collider(state(), collider).entity.index];
    check.number("x", x);
    check.number("y", y);
    check.number("seconds", seconds);
    if (seconds <= 0) {
        check.refuse("seconds", "must be above 0");
    }
    const Vec2 to{x, y};
    const Vec2 velocity = (to - body.center) / seconds;
    check.number("the distance over the seconds", velocity);
    if (body.is_paddle) {
        check.within_travel(to, court.movers[body.mover].paddle);
    }
    if (!body.is_kinematic()) {
        state().note_change(body);
        body.mover = static_cast<int>(court.movers.size());
        court.movers.push_back({.entity = collider});
    }
    Mover& mover = court.movers[body.mover];
    mover.stroke = {body.center, to, velocity, court.now, court.now + seconds};
    mover.glides = true;
    mover.side_walls.reset();
}

void World::collider_set_bounciness(Entity collider, double bounciness) {
    const Check check("collider_set_bounciness");
    check.collider(state(), collider);
    check.not_negative("bounciness", bounciness);
    state().court.bodies[collider.index].bounciness = bounciness;
}

void World::paddle_set_control(Entity paddle, Control mode) {
    const Check check("paddle_set_control");
    Mover& mover = state().court.movers[check.paddle(state(), paddle)];
    check.choice("mode", mode, Control::ai);
    if (mode != mover.paddle.control) {
        mover.paddle.control = mode;
        mover.approaches.clear();
    }
}

void World::paddle_set_input(Entity paddle, double axis) {
    const Check check("paddle_set_input");
    Mover& mover = state().court.movers[check.paddle(state(), paddle)];
    check.number("axis", axis);
    mover.input = std::clamp(axis, -1.0, 1.0);
}

void World::paddle_set_speed(Entity paddle, double speed) {
    const Check check("paddle_set_speed");
    Mover& mover = state().court.movers[check.paddle(state(), paddle)];
    check.not_negative("speed", speed);
    mover.paddle.speed = speed;
}

void World::paddle_set_ai(Entity paddle, double speed, double error,
                          bool predict, double reaction) {
    const Check check("paddle_set_ai");
    Paddle& settings =
        state().court.movers[check.paddle(state(), paddle)].paddle;
    check.not_negative("speed", speed);
    check.not_negative("error", error);
    check.not_negative("reaction", reaction);
    settings.ai_speed = speed;
    settings.ai_error = error;
    settings.ai_predict = predict;
    settings.ai_reaction = reaction;
}

void World::paddle_resize(Entity paddle, double half_length, double min,
                          double max) {
    const Check check("paddle_resize");
    Mover& mover = state().court.movers[check.paddle(state(), paddle)];
    check.not_negative("half_length", half_length);
    check.travel("min", min, "max", max);
    mover.paddle.min = min;
    mover.paddle.max = max;
    mover.side_walls.reset();
    const double end = along(mover.stroke.to, mover.paddle.axis);
    const double at = along(position(paddle), mover.paddle.axis);
    mover.glides =
        mover.glides && std::min(at, end) >= min && std::max(at, end) <= max;

    Body& body = state().court.bodies[paddle.index];
    const Axis axis = mover.paddle.axis;
    body.shape = body.shape.with_half_length(half_length, axis);
    along(body.center, axis) = std::clamp(along(body.center, axis), min, max);
    state().court.broad_phase.cover(paddle.index, body.proxy());
    state().props_changed = true;
    state().carry_held_balls(body);
}

void World::brick_set_hits(Entity brick, int hits) {
    State& world = state();
    const Check check("brick_set_hits");
    const bool returns = check.brick(world, brick).is_broken() && hits > 0;
    check.not_negative("hits", hits);
    Body& body = world.court.bodies[brick.index];
    if (returns) {
        for (Flight& flight : world.balls.all) {
            make_ghosts(world.court, flight,
                        [&](const Body& near) { return &near == &body; });
        }
    }
    if (hits > 0 && body.brick) {
        body.brick->hits = hits;
    }
    set_hits_left(world, body, hits);
}

void World::bricks_reset() {
    State& world = state();
    for (Flight& flight : world.balls.all) {
        make_ghosts(world.court, flight,
                    [](const Body& body) { return body.is_broken(); });
    }
    for (Body& body : world.court.bodies) {
        if (body.brick) {
            set_hits_left(world, body, body.brick->hits);
        }
    }
}

} // namespace paddleball
