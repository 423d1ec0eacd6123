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

// Puts the earliest appointment at the front of a heap.
bool is_later(const Appointment& a, const Appointment& b) {
    return a.time != b.time ? a.time > b.time : a.ball > b.ball;
}

// A contact exactly at the step's end belongs to this step.
bool is_due(const Flight& flight, double age, double dt) {
    return (age - (dt - flight.leg.start)) * flight.speed <= tolerance;
}

// True for most balls in most steps, which then cost next to nothing.
bool is_coasting(const State& state, const Flight& flight, double dt) {
    const Leg& leg = flight.leg;
    return state.paddles.empty() && leg.still_hit &&
           !is_due(flight, std::min(*leg.still_hit, leg.release), dt);
}

Outlook look_ahead(const State& state, Flight& flight, double dt) {
    Outlook outlook;
    if (!flight.leg.still_hit) {
        outlook = look_at_stills(state, flight);
        flight.leg.still_hit = outlook.age;
    }
    outlook.age = std::min(*flight.leg.still_hit, flight.leg.release);
    if (!is_due(flight, outlook.age, dt)) {
        outlook.age = never;
    }
    if (!state.paddles.empty()) {
        const Outlook paddles = look_at_paddles(state, flight, dt);
        outlook.age = std::min(outlook.age, paddles.age);
        outlook.inside = outlook.inside || paddles.inside;
    }
    return outlook;
}

// Books the next thing that happens to a ball, if it falls in this step.
void book(State& state, std::size_t ball, double dt) {
    Flight& flight = state.balls[ball];
    if (!flight.moving()) {
        return;
    }
    Outlook outlook = look_ahead(state, flight, dt);
    if (outlook.inside) {
        escape(state, flight);
        outlook = look_ahead(state, flight, dt);
    }
    if (outlook.age != never) {
        const double time = std::clamp(flight.leg.start + outlook.age, 0.0, dt);
        state.agenda.push_back({time, outlook.age, ball});
        std::push_heap(state.agenda.begin(), state.agenda.end(), is_later);
    }
}

void book_all(State& state, double dt) {
    state.agenda.clear();
    state.agenda_stale = false;
    for (std::size_t ball = 0; ball < state.balls.size(); ++ball) {
        if (!is_coasting(state, state.balls[ball], dt)) {
            book(state, ball, dt);
        }
    }
}

// Moves the appointments of the next instant to State::due, oldest ball first.
void take_next_instant(State& state) {
    const Appointment first = state.agenda.front();
    const auto is_same_instant = [&](const Appointment& next) {
        const double speed = std::max(state.balls[first.ball].speed,
                                      state.balls[next.ball].speed);
        return (next.time - first.time) * speed <= tolerance;
    };
    state.due.clear();
    while (!state.agenda.empty() && is_same_instant(state.agenda.front())) {
        state.due.push_back(state.agenda.front());
        std::pop_heap(state.agenda.begin(), state.agenda.end(), is_later);
        state.agenda.pop_back();
    }
    std::sort(state.due.begin(), state.due.end(),
              [](const auto& a, const auto& b) { return a.ball < b.ball; });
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

void keep(State& state, const Appointment& when, double now, double dt) {
    Flight& flight = state.balls[when.ball];
    const Vec2 motion = flight.leg.motion;
    begin_leg(state, flight, find_contacts(state, flight, when, dt), when.time);

    // With no contact, a slide has ended or another ball broke the brick first.
    if (state.contacts.empty()) {
        return;
    }
    if (flight.waiting) {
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
