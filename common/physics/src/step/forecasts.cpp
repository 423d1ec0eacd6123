// Making forecasts. upkeep.cpp keeps them true as the court changes.
#include "forecasts.hpp"

#include "../contacts/shape_cast.hpp"

namespace paddleball::detail {

namespace {

// How far from its centre a ball can touch anything, with room for rounding.
double reach_of(const Flight& flight) {
    const Ball& ball = flight.ball;
    const Vec2 at = flight.leg.origin;
    return (ball.radius > 0 ? ball.radius : length(ball.half_extents)) +
           spare_slacks * slack(at.x, at.y);
}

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

Ahead Forecasts::look(const Court& court, const Flight& flight,
                      std::size_t place, Slice slice) {
    Forecast& known = forecasts_[place];
    Ahead ahead;
    if (known.revision != flight.revision ||
        is_due(flight, known.review, slice.end)) {
        if (flight.on_clock && remembers_ &&
            is_in_the_open(court, flight, place)) {
            known = {.review = never, .revision = flight.revision};
            return {};
        }
        ahead = cast(court, flight, slice, known);
    }
    if (known.hit <= ahead.age && is_due(flight, known.hit, slice.end)) {
        ahead.age = known.hit;
        ahead.only = known.only;
    }
    if (!remembers_) {
        known = {};
        ahead.only = -1;
    }
    return ahead;
}

// Makes a new forecast, and returns what is good only for this slice.
Ahead Forecasts::cast(const Court& court, const Flight& flight, Slice slice,
                      Forecast& forecast) const {
    const double time = flight.leg.first_time(slice.begin);
    const double age = time - flight.leg.start;
    const bool is_brief = is_unsettled_ && !flight.on_clock;
    const double end = flight.on_clock ? tick : is_brief ? slice.end : never;
    const double horizon = std::max(end - time, 0.0);
    const double known_until = is_brief ? age + horizon : never;
    forecast = {never, known_until, known_until, flight.revision};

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

bool Forecasts::SafeCircle::holds_leg_of(const Flight& flight) const {
    const double room = radius - reach_of(flight);
    const Vec2 from = flight.leg.origin - center;
    const Vec2 to = flight.leg.at_time(tick) - center;
    return room > 0 && std::max(dot(from, from), dot(to, to)) < room * room;
}

// A new circle is centred a little ahead, where the ball is going.
bool Forecasts::is_in_the_open(const Court& court, const Flight& flight,
                               std::size_t place) {
    SafeCircle& circle = circles_[place];
    if (circle.holds_leg_of(flight)) {
        return true;
    }
    constexpr double most_ticks = 8;
    const Vec2 center = flight.leg.at_time(tick);
    double radius =
        2 * reach_of(flight) + length(flight.leg.motion) * tick * most_ticks;
    if (radius > 16 * reach_of(flight)) {
        return false; // So fast a ball is quicker to cast.
    }
    court.for_each_near(
        bounds_of({center, {radius, radius}}), [&](const Body& body) {
            if (body.is_kinematic()) {
                const Box fat =
                    court.broad_phase.box_of(body.entity.index).box();
                radius = std::min(radius, Shape{fat.half_extents}.distance_to(
                                              center - fat.center));
            } else if (!body.is_broken()) {
                radius = std::min(radius,
                                  body.shape.distance_to(center - body.center));
            }
        });
    circle = {center, radius};
    return circle.holds_leg_of(flight);
}

} // namespace paddleball::detail
