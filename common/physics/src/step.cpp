// One step: the paddles choose their strokes, then the balls keep their
// appointments with what they hit, in time order.
#include "rules.hpp"

namespace paddleball::detail {

namespace {

Stroke choose_stroke(State& state, Mover& mover, double dt) {
    const Paddle& paddle = mover.paddle;
    if (paddle.control == Control::ai) {
        return ai_stroke(state, mover, dt);
    }
    const double input = paddle.control == Control::input ? mover.input : 0;
    return stroke_toward(
        along(state.bodies[mover.entity.index].box.center, paddle.axis),
        input > 0 ? paddle.max : paddle.min, std::abs(input) * paddle.speed, 0,
        dt);
}

// A broken brick may have been one side of a gap that a ball is sliding in.
void end_slides(State& state, double time) {
    for (Flight& flight : state.balls) {
        if (!flight.waiting && flight.leg.motion != flight.ball.velocity) {
            flight.leg.release = std::max(time - flight.leg.start, 0.0);
            state.agenda_stale = true;
        }
    }
}

// Takes a ball to its appointment, and does what the rules say there.
void keep(State& state, const Appointment& when, double now, double dt) {
    Flight& flight = state.balls[when.ball];
    const Vec2 motion = flight.leg.motion;
    begin_leg(state, flight, find_contacts(state, flight, when, dt), when.time);

    // With no contact, a slide has ended or another ball broke the brick first.
    if (state.contacts.empty()) {
        return;
    }
    if (flight.waiting) {
        // It cannot bounce out of the way, and must not be run over.
        stop_pushers(state, when.time);
    } else if (slide_if_pinched(state, flight, motion)) {
        return;
    } else if (flight.bounces == state.settings.max_bounces) {
        flight.waiting = true;
        flight.leg.motion = {};
        state.dropped_time += dt - when.time;
    } else {
        const int standing = state.bricks_standing;
        ++flight.bounces;
        flight.slides = 0;
        respond(state, flight, now);
        if (state.anyone_slid && state.bricks_standing != standing) {
            end_slides(state, when.time);
        }
    }
}

void prepare(State& state, double dt) {
    if (state.layout_changed) {
        tidy_colliders(state);
        for (Flight& flight : state.balls) {
            begin_leg(state, flight, flight.position(), 0);
        }
        for (Mover& mover : state.paddles) {
            mover.side_walls.reset();
        }
        state.layout_changed = false;
    }
    for (Mover& mover : state.paddles) {
        mover.stroke = choose_stroke(state, mover, dt);
    }
}

void finish(State& state, double dt) {
    for (Mover& mover : state.paddles) {
        Body& body = state.bodies[mover.entity.index];
        body.box = box_at(state, body, dt);
        mover.stroke = {};
    }
    for (Flight& flight : state.balls) {
        flight.leg.carry_over(dt);
        flight.bounces = 0;
        flight.slides = 0;
        flight.waiting = false;
        if (flight.held()) {
            follow_holder(state, flight);
        } else if (flight.leg.motion != flight.ball.velocity ||
                   !flight.ghosts.empty()) {
            begin_leg(state, flight, flight.position(), 0);
        }
    }
    state.due.clear();
    state.anyone_slid = false;
}

} // namespace

void step(State& state, double dt) {
    prepare(state, dt);
    book_all(state, dt);
    double now = 0;
    while (!state.agenda.empty()) {
        now = std::max(now, state.agenda.front().time);
        take_next_instant(state);
        for (const Appointment& when : state.due) {
            keep(state, when, now, dt);
            if (state.agenda_stale) {
                book_all(state, dt);
                break;
            }
            book(state, when.ball, dt);
        }
    }
    finish(state, dt);
}

} // namespace paddleball::detail
