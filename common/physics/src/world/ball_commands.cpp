// The commands that a game gives to a ball between steps.
#include <paddleball/physics/world.hpp>

#include "../response/escape.hpp"
#include "check.hpp"

namespace paddleball {

using namespace detail;

namespace {

// After a change to what a ball can touch, which may be what it leans on.
void reconsider(State& state, Flight& flight) {
    restart_leg(state.court, flight);
    leave_chord(flight);
    resume(flight);
    state.props_changed = state.balls.on_clock > 0;
}

// A ball that grows into a wall must not come out on the other side of it.
void reshape(State& state, Flight& flight, const Shape& shape) {
    state.court.bodies[flight.entity.index].shape = shape;
    flight.ball.radius = shape.radius;
    flight.ball.half_extents = shape.extents();
    reconsider(state, flight);
    if (!flight.held()) {
        keep_this_side(state.court, flight, flight.leg.origin);
    }
}

} // namespace

void World::ball_serve(Entity ball, double dir_x, double dir_y) {
    const Check check("ball_serve");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.number("dir_x", dir_x);
    check.number("dir_y", dir_y);
    if (dir_x == 0 && dir_y == 0) {
        check.refuse("the direction (dir_x, dir_y)", "must not be zero");
    }
    const double speed = flight.ball.base_speed;
    launch(state().court, flight, with_length({dir_x, dir_y}, speed), speed);
    flight.rally = 0;
    flight.turns += {1, 1}; // To an AI, every serve is a new approach.
}

void World::ball_reset(Entity ball, double x, double y) {
    const Check check("ball_reset");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.number("x", x);
    check.number("y", y);
    flight.holder = {};
    begin_leg(state().court, flight, {x, y}, state().court.now);
    stop(flight, Status::parked);
    state().note_change(state().court.bodies[ball.index]);
}

void World::ball_hold(Entity ball, Entity holder, double offset_x,
                      double offset_y) {
    const Check check("ball_hold");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.body(state(), holder, "holder");
    if (state().balls.find(holder) != nullptr) {
        check.refuse("holder", "must not be a ball");
    }
    check.number("offset_x", offset_x);
    check.number("offset_y", offset_y);
    stop(flight, Status::out);
    flight.holder = holder;
    flight.hold_offset = {offset_x, offset_y};
    state().court.bodies[holder.index].is_holder = true;
    follow_holder(state().court, flight);
}

void World::ball_set_speed(Entity ball, double speed) {
    const Check check("ball_set_speed");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.not_negative("speed", speed);
    speed = std::min(speed, flight.ball.max_speed);
    const double now = state().court.now;
    if (const double old = flight.speed_at(now); old > 0 && speed != old) {
        launch(state().court, flight,
               with_length(flight.velocity_at(now), speed), speed);
    }
}

void World::ball_set_velocity(Entity ball, Vec2 velocity) {
    const Check check("ball_set_velocity");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.number("velocity", velocity);
    launch(state().court, flight, velocity, length(velocity));
}

void World::ball_set_base_speed(Entity ball, double speed) {
    const Check check("ball_set_base_speed");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.not_negative("speed", speed);
    flight.ball.base_speed = speed;
}

void World::ball_set_max_speed(Entity ball, double speed) {
    const Check check("ball_set_max_speed");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.not_negative("speed", speed);
    flight.ball.max_speed = speed;
    ball_set_speed(ball, std::min(flight.speed_at(state().court.now), speed));
}

void World::ball_resize(Entity ball, Vec2 half_extents) {
    const Check check("ball_resize");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.not_negative("half_extents", half_extents);
    check.mass("the ball's mass", flight.ball.mass, 0);
    reshape(state(), flight, {half_extents});
}

void World::ball_set_radius(Entity ball, double radius) {
    const Check check("ball_set_radius");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.not_negative("radius", radius);
    check.mass("the ball's mass", flight.ball.mass, radius);
    reshape(state(), flight, {.radius = radius});
}

void World::ball_set_piercing(Entity ball, bool piercing) {
    const Check check("ball_set_piercing");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    if (piercing != flight.ball.piercing) {
        flight.ball.piercing = piercing;
        reconsider(state(), flight);
    }
}

void World::ball_set_ignores(Entity ball, Layers layers) {
    const Check check("ball_set_ignores");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.layers("layers", layers);
    if (layers != flight.ball.ignores) {
        flight.ball.ignores = layers;
        reconsider(state(), flight);
    }
}

void World::ball_ignore_overlaps(Entity ball) {
    const Check check("ball_ignore_overlaps");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    make_ghosts(state().court, flight, [&](const Body& body) {
        return flight.can_touch(body) &&
               (body.brick || flight.finds_solid(body));
    });
}

} // namespace paddleball
