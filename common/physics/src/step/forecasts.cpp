// Making forecasts. upkeep.cpp keeps them true as the court changes.
#include "forecasts.hpp"

#include "../contacts/shape_cast.hpp"

namespace paddleball::detail {

namespace {

// Which proxies a walk has been through, and until when.
struct Crowd {
    int nearest = -1;          // The slot of the first static hit so far.
    double own_exit = -never;  // From its proxy.
    double last_exit = -never; // From any other.

    void pass(int slot, bool is_nearer, double exit) {
        if (slot == nearest) {
            own_exit = std::max(own_exit, exit);
            return;
        }
        if (is_nearer) {
            nearest = slot;
            std::swap(exit, own_exit);
        }
        last_exit = std::max(last_exit, exit);
    }
};

} // namespace

// Nothing is known of other balls, so one that may meet them is always due.
void Forecasts::set_alarm(const Flight& flight, std::size_t place) {
    const Forecast& known = forecasts_[place];
    double age = std::min(known.hit, known.review);
    if (!flight.on_clock) {
        age =
            age * a_shade_less - 2 * tolerance / std::max(flight.speed, 1e-300);
    } else if (flight.ball.mass > 0 && flight.leg.motion != Vec2{}) {
        age = -never;
    }
    alarms_[place] = {age, flight.revision};
}

// These make a new forecast, and return what is good only for this slice.

Ahead Forecasts::refresh(const Court& court, const Flight& flight,
                         std::size_t place, Slice slice) {
    Forecast& forecast = forecasts_[place];
    SafeCircle& circle = circles_[place];
    if (!remembers_) {
        const Ahead ahead = cast(court, flight, slice, forecast);
        forecast = {.hit = forecast.hit};
        return ahead;
    }
    if (!flight.on_clock ||
        !(circle.holds(flight) || circle.redraw(court, flight))) {
        return cast(court, flight, slice, forecast);
    }
    forecast = {.review = never};
    if (!circle.nears_its_collider(court, flight)) {
        return {};
    }
    const Cast only = cast_at_static(court, flight, court.bodies[circle.slot]);
    forecast.hit = only.age;
    forecast.only = circle.slot;
    return {.inside = only.inside};
}

Ahead Forecasts::cast(const Court& court, const Flight& flight, Slice slice,
                      Forecast& forecast) const {
    const double time = flight.leg.first_time(slice.begin);
    const double age = time - flight.leg.start;
    const bool is_brief = is_unsettled_ && !flight.on_clock;
    const double end = flight.on_clock ? tick : is_brief ? slice.end : never;
    const double horizon = std::max(end - time, 0.0);
    const double known_until = is_brief ? age + horizon : never;
    forecast = {never, std::min(known_until, flight.leg.release), known_until};

    Ahead ahead;
    Crowd crowd;
    const auto passed = [&](const Body& body, Interval proxy, double contact) {
        const double entry = proxy.entry > 0 ? age + proxy.entry : 0;
        const bool is_nearer = !body.is_kinematic() && contact < forecast.hit;
        if (body.is_kinematic()) {
            forecast.review = std::min(forecast.review, entry);
            ahead.age = std::min(ahead.age, contact);
        }
        if (body.is_kinematic() || body.was_placed || contact != never) {
            forecast.clear = std::min(forecast.clear, entry);
        }
        forecast.hit = is_nearer ? contact : forecast.hit;
        crowd.pass(static_cast<int>(body.entity.index), is_nearer, proxy.exit);
    };
    ahead.inside = cast_ball(court, flight, slice, horizon, passed).inside;
    forecast.only = age + crowd.last_exit < forecast.hit ? crowd.nearest : -1;
    return ahead;
}

} // namespace paddleball::detail
