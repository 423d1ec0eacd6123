// The agenda of a step: when each ball next hits something, earliest first.
#include "rules.hpp"

namespace paddleball::detail {

namespace {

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

} // namespace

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
    for (const Flight& flight : state.balls) {
        if (!is_coasting(state, flight, dt)) {
            book(state, &flight - state.balls.data(), dt);
        }
    }
}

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

} // namespace paddleball::detail
