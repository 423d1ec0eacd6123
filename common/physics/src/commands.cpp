// The commands that a game gives between steps.
#include <paddleball/physics/world.hpp>

#include "check.hpp"
#include "colliders.hpp"

namespace paddleball {

using namespace detail;

namespace {

void launch(const State& state, Flight& flight, Vec2 velocity, double speed) {
    flight.holder = {};
    flight.set_velocity(velocity, speed);
    begin_leg(state, flight, flight.position(), 0);
}

void restore(State& state, Body& body, const Brick& brick) {
    if (body.is_broken()) {
        ++state.bricks_standing;
        state.layout_changed = true;
    }
    body.hits_left = brick.hits;
}

// Notes the broken bricks that are about to reappear on top of a ball.
void note_ghosts(const State& state, Flight& flight) {
    const Vec2 at = flight.position();
    begin_leg(state, flight, at, 0);
    for_each_near(state, flight, around(at, at), [&](const Body& body) {
        if (body.is_broken() &&
            target_at(state, flight, body, 0).swallows(at)) {
            flight.ghosts.push_back(body.entity);
        }
    });
}

} // namespace

void World::ball_serve(Entity ball, double dir_x, double dir_y) {
    const Check check("ball_serve");
    Flight& flight = state().balls[check.ball(state(), ball)];
    check.number("dir_x", dir_x);
    check.number("dir_y", dir_y);
    if (dir_x == 0 && dir_y == 0) {
        check.refuse("the direction (dir_x, dir_y)", "must not be zero");
    }
    const double speed = flight.ball.base_speed;
    launch(state(), flight, with_length({dir_x, dir_y}, speed), speed);
    flight.rally = 0;
    flight.turns += {1, 1}; // To an AI, every serve is a new approach.
}

void World::ball_reset(Entity ball, double x, double y) {
    const Check check("ball_reset");
    Flight& flight = state().balls[check.ball(state(), ball)];
    check.number("x", x);
    check.number("y", y);
    launch(state(), flight, {}, 0);
    begin_leg(state(), flight, {x, y}, 0);
}

void World::ball_hold(Entity ball, Entity holder, double offset_x,
                      double offset_y) {
    const Check check("ball_hold");
    Flight& flight = state().balls[check.ball(state(), ball)];
    if (check.body(state(), holder, "holder").ball >= 0) {
        check.refuse("holder", "must not be a ball");
    }
    check.number("offset_x", offset_x);
    check.number("offset_y", offset_y);
    flight.set_velocity({}, 0);
    flight.holder = holder;
    flight.hold_offset = {offset_x, offset_y};
    follow_holder(state(), flight);
}

void World::ball_set_speed(Entity ball, double speed) {
    const Check check("ball_set_speed");
    Flight& flight = state().balls[check.ball(state(), ball)];
    check.not_negative("speed", speed);
    speed = std::min(speed, flight.ball.max_speed);
    if (flight.moving() && speed != flight.speed) {
        launch(state(), flight, with_length(flight.ball.velocity, speed),
               speed);
    }
}

void World::ball_set_velocity(Entity ball, Vec2 velocity) {
    const Check check("ball_set_velocity");
    Flight& flight = state().balls[check.ball(state(), ball)];
    check.number("velocity", velocity);
    launch(state(), flight, velocity, length(velocity));
}

void World::ball_set_base_speed(Entity ball, double speed) {
    const Check check("ball_set_base_speed");
    Flight& flight = state().balls[check.ball(state(), ball)];
    check.not_negative("speed", speed);
    flight.ball.base_speed = speed;
}

void World::paddle_set_control(Entity paddle, Control mode) {
    const Check check("paddle_set_control");
    Mover& mover = state().paddles[check.paddle(state(), paddle)];
    check.choice("mode", mode, Control::ai);
    if (mode != mover.paddle.control) {
        mover.paddle.control = mode;
        mover.approaches.clear();
    }
}

void World::paddle_set_input(Entity paddle, double axis) {
    const Check check("paddle_set_input");
    Mover& mover = state().paddles[check.paddle(state(), paddle)];
    check.number("axis", axis);
    mover.input = std::clamp(axis, -1.0, 1.0);
}

void World::paddle_set_ai(Entity paddle, double speed, double error,
                          bool predict, double reaction) {
    const Check check("paddle_set_ai");
    Paddle& settings = state().paddles[check.paddle(state(), paddle)].paddle;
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
    Mover& mover = state().paddles[check.paddle(state(), paddle)];
    check.not_negative("half_length", half_length);
    check.travel("min", min, "max", max);
    mover.paddle.min = min;
    mover.paddle.max = max;
    mover.side_walls.reset();

    Box& box = state().bodies[paddle.index].box;
    const Axis axis = mover.paddle.axis;
    along(box.half_extents, axis) = half_length;
    along(box.center, axis) = std::clamp(along(box.center, axis), min, max);
    carry_held_balls(state(), paddle);
}

void World::bricks_reset() {
    State& world = state();
    for (Flight& flight : world.balls) {
        note_ghosts(world, flight);
    }
    for (Body& body : world.bodies) {
        if (body.brick) {
            restore(world, body, *body.brick);
        }
    }
}

} // namespace paddleball
