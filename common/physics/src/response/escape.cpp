#include "escape.hpp"

#include "way_out.hpp"

#include <paddleball/physics/deflect.hpp>

namespace paddleball::detail {

namespace {

// `place`, moved straight back onto any wall that hides it from `home`.
Vec2 back_to_wall(const Court& court, const Flight& flight, Vec2 home,
                  Vec2 place) {
    if (const auto wall = wall_between(court, flight, home, place)) {
        const Vec2 beyond = (place - home) * (1 - wall->touch.time);
        const Vec2 normal = with_length(wall->touch.normal, 1);
        place -= normal * dot(beyond, normal);
    }
    // In a corner, that may still be behind the other wall.
    if (const auto wall = wall_between(court, flight, home, place)) {
        place = home + (place - home) * wall->touch.time;
    }
    return place;
}

// A trap lasts until something changes, unless part of it can move.
void trap(const Court& court, Flight& flight) {
    const Vec2 at = flight.leg.origin;
    hold_still(flight);
    flight.leg.trapped = true;
    flight.leg.lasting = true;
    court.for_each_near(
        around(at, at).grown(flight.extents() * 3),
        [&](const Body& body) { flight.leg.lasting &= !body.is_kinematic(); });
}

} // namespace

void escape(const Court& court, Flight& flight, double time) {
    const Vec2 start = flight.leg.at_time(time);
    const std::optional<Exit> exit = way_out(court, flight, start, time, start);
    begin_leg(court, flight, exit ? exit->place : start, time);
    leave_chord(flight);
    if (!exit) {
        return trap(court, flight);
    }
    const Vec2 move = exit->place - start;
    Vec2 velocity = flight.ball.velocity;
    if (exit->on_box) {
        velocity = reflect(velocity, {sign(move.x), sign(move.y)});
    } else if (dot(velocity, move) < 0) {
        velocity = mirrored(velocity, with_length(move, 1));
    }
    flight.set_velocity(velocity, flight.speed);
    if (!flight.waiting) {
        resume(flight);
    }
}

void keep_this_side(const Court& court, Flight& flight, Vec2 home) {
    const double now = court.now;
    const Vec2 position = flight.leg.at_time(now);
    const std::optional<Exit> nearest = way_out(court, flight, position, now);
    if (wall_between(court, flight, home,
                     nearest ? nearest->place : position)) {
        const Vec2 start = back_to_wall(court, flight, home, position);
        const std::optional<Exit> exit =
            way_out(court, flight, start, now, home);
        begin_leg(court, flight, exit ? exit->place : home, now);
    }
}

} // namespace paddleball::detail
