// One step: the paddles decide, the balls play, and everything goes to where
// it ends. While the clock runs, its ticks cut the step into slices; slice.cpp
// plays each. Read on from step(); the functions follow in the order in which
// it calls them.
#include "step.hpp"

#include "../paddles/ai.hpp"
#include "../response/support.hpp"

namespace paddleball::detail {

namespace {

void plan_strokes(State& state, double dt);
void notice_changes(State& state);
Slice play_whole_ticks(State& state, Slice& whole);
void pass_tick(State& state);
void finish(State& state, double time);

} // namespace

void step(State& state, double dt) {
    plan_strokes(state, dt);
    if (state.has_changed()) {
        notice_changes(state);
    }
    Slice whole{state.court.now, state.court.now + dt};
    Slice rest = whole;
    if (state.balls.on_clock > 0) {
        rest = play_whole_ticks(state, whole);
    }
    if (rest.end > rest.begin &&
        state.forecasts.next_due(state.balls.all, 0, rest.end) !=
            Forecasts::none) {
        play(state, rest, whole);
    }
    finish(state, rest.end);
}

namespace {

Stroke paddle_stroke(State& state, Mover& mover, const Body& body, double dt) {
    const Paddle& paddle = mover.paddle;
    if (paddle.control == Control::ai) {
        return ai_stroke(state.court, state.balls, state.random, mover, dt);
    }
    const double input = paddle.control == Control::input ? mover.input : 0;
    return stroke_toward(body.center, paddle.axis,
                         input > 0 ? paddle.max : paddle.min,
                         std::abs(input) * paddle.speed, 0, dt);
}

// The paddles decide first, so that the balls know where each will be.
void plan_strokes(State& state, double dt) {
    Court& court = state.court;
    court.in_step = true;
    for (Mover& mover : court.movers) {
        const Body& body = court.bodies[mover.entity.index];
        if (!mover.glides) {
            mover.stroke = paddle_stroke(state, mover, body, dt);
            mover.stroke.delay(court.now);
        }
        const Vec2 end = mover.stroke.position_at(court.now + dt);
        Proxy swept = body.proxy();
        swept.bounds =
            swept.bounds.joined(bounds_of({end, body.shape.extents()}));
        court.broad_phase.cover(mover.entity.index, swept, end - body.center);
    }
}

// A leg is cast from its origin, and a collider may now be between there and
// the ball. So off the clock each begins again; next_impact sees to the rest.
void notice_changes(State& state) {
    Court& court = state.court;
    const MovedProxies moved = court.broad_phase.file();
    std::vector<Flight>& balls = state.balls.all;
    for (std::size_t i = 0; state.layout_changed && i < balls.size(); ++i) {
        Flight& flight = balls[i];
        if (flight.plain) {
            state.forecasts.origin_moved(i, move_origin(court, flight.leg));
            continue;
        }
        if (!flight.on_clock || flight.leg.trapped) {
            restart_leg(court, flight);
        }
        state.forecasts.forget(i);
    }
    for (std::size_t i = 0; state.props_changed && i < balls.size(); ++i) {
        if (balls[i].status == Status::resting) {
            check_props(court, state.balls, balls[i], court.now);
        }
    }
    state.forecasts.proxies_moved(moved, balls, court.now);
    state.layout_changed = false;
    state.props_changed = false;
}

// Returns the slice that is left. `whole` then counts from the last tick too.
Slice play_whole_ticks(State& state, Slice& whole) {
    state.balls.make_room_to_file();
    const Ticks ticks = ticks_until(whole.end);
    Slice rest = whole;
    for (int i = 0; i < ticks.count; ++i) {
        play(state, {rest.begin, tick}, whole);
        pass_tick(state);
        rest = {0, ticks.rest};
        whole = {whole.begin - tick, whole.end - tick};
    }
    return rest;
}

// Times count from this tick now, and each ball on the clock takes a new chord.
void pass_tick(State& state) {
    Court& court = state.court;
    for (Mover& mover : court.movers) {
        mover.stroke.delay(-tick);
    }
    for (Flight& flight : state.balls.all) {
        if (!flight.on_clock) {
            flight.leg.carry_over(tick);
            continue;
        }
        next_chord(court, flight);
        if (flight.status == Status::resting) {
            check_props(court, state.balls, flight, 0);
        }
    }
}

// Nothing more happens in this step, so everything goes to where it ends.
void finish(State& state, double time) {
    Court& court = state.court;
    const double elapsed = state.balls.on_clock > 0 ? 0 : time;
    court.now = time - elapsed;
    for (Mover& mover : court.movers) {
        Body& body = court.bodies[mover.entity.index];
        Stroke& stroke = mover.stroke;
        court.wall_changes += mover.glides && body.is_plain_wall() ? 1 : 0;
        mover.glides = mover.glides && !stroke.is_over_by(time);
        body.center = mover.glides ? stroke.position_at(time) : stroke.to;
        stroke.delay(-elapsed);
    }
    court.in_step = false;
    state.forecasts.end_step();
    state.anyone_sliding = false;
    for (Flight& flight : state.balls.all) {
        flight.leg.carry_over(elapsed);
        if (!flight.plain &&
            (!flight.on_clock || flight.status == Status::out)) {
            tidy_up(court, flight);
            state.anyone_sliding = state.anyone_sliding || flight.is_blocked();
        }
    }
}

} // namespace

} // namespace paddleball::detail
