// The search for the nearest place where a ball is inside no solid.
#pragma once

#include "../contacts/ray.hpp"
#include "../court/flight.hpp"

namespace paddleball::detail {

// From `start`, at `time`. It never takes the ball's centre through a wall, and
// if it can it ends in sight of `home`. It finds nothing if there is no such
// place, or none within a search of a few milliseconds.
std::optional<Exit> way_out(const Court& court, const Flight& flight,
                            Vec2 start, double time,
                            std::optional<Vec2> home = {});

// The first wall on a straight line. Its time is a share of the whole line.
inline std::optional<RayContact>
wall_between(const Court& court, const Flight& flight, Vec2 from, Vec2 to) {
    return first_in_line(court, from, to - from, 1, [&](const Body& body) {
        return body.is_plain_wall() && flight.heeds(body);
    });
}

} // namespace paddleball::detail
