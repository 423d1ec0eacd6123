// Finding the next thing that will happen between a ball and the colliders.
#pragma once

#include "../response/escape.hpp"
#include "forecasts.hpp"

namespace paddleball::detail {

// When the ball next touches a collider or ends a slide, if that is in this
// slice. It first takes the ball out of any solid that it is inside.
inline std::optional<Impact> next_impact(const Court& court,
                                         Forecasts& forecasts, Flight& flight,
                                         std::uint32_t place, Slice slice) {
    const Leg& leg = flight.leg;
    if (!flight.is_in_play() || leg.trapped) {
        return std::nullopt;
    }
    Ahead ahead = forecasts.look(court, flight, place, slice);

    // A collider that was put on the chord behind the ball is not in its way.
    if (flight.on_clock && leg.start < slice.begin &&
        (ahead.inside || leg.start + ahead.age < slice.begin)) {
        begin_leg(court, flight, leg.at_time(slice.begin), slice.begin);
        ahead = forecasts.look(court, flight, place, slice);
    }
    if (ahead.inside) {
        escape(court, flight, leg.first_time(slice.begin));
        ahead =
            leg.trapped ? Ahead{} : forecasts.look(court, flight, place, slice);
    }
    if (leg.release < ahead.age && is_due(flight, leg.release, slice.end)) {
        ahead = {leg.release};
    }
    if (ahead.age == never ||
        (flight.on_clock && !is_due(flight, ahead.age, slice.end))) {
        return std::nullopt;
    }
    return Impact{std::clamp(leg.start + ahead.age, slice.begin, slice.end),
                  ahead.age, place, place, ahead.only};
}

} // namespace paddleball::detail
