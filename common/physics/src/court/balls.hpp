// All the balls of a world, and which of those with a mass are near a place.
#pragma once

#include "../broad_phase/spatial_hash.hpp"
#include "flight.hpp"

namespace paddleball::detail {

// Everywhere that a ball on the clock will be before the next tick.
inline Bounds swept_bounds(const Flight& flight) {
    const Vec2 from = flight.leg.origin;
    const Vec2 to = flight.leg.at_time(tick);
    const Vec2 sizes = magnitudes(from) + magnitudes(to);
    const double reach =
        flight.ball.radius + spare_slacks * slack(sizes.x, sizes.y);
    return Bounds{from, from}.joined({to, to}).grown({reach, reach});
}

struct Balls {
    std::vector<Flight> all; // Oldest first.
    std::vector<int> places; // By slot: its place in `all`, or -1.
    SpatialHash near;        // By place: the swept bounds of those that meet.
    int on_clock = 0;        // How many have a force or a mass.

    // Null unless `entity` is a ball.
    const Flight* find(Entity entity) const {
        const int place =
            entity.index < places.size() ? places[entity.index] : -1;
        return place >= 0 && all[place].entity == entity ? &all[place]
                                                         : nullptr;
    }

    // Lists a ball with a mass under its newest leg.
    void file(std::uint32_t place) {
        const Flight& flight = all[place];
        if (flight.meets_balls()) {
            near.put(place, swept_bounds(flight));
        } else {
            near.erase(place);
        }
    }

    // Call this when a ball comes or goes, or its mass changes.
    void unfile_all() { near.reset(0); }

    void make_room_to_file() {
        if (on_clock > 0 && near.size() != all.size()) {
            near.reset(all.size());
            for (Flight& flight : all) {
                flight.revision += flight.on_clock ? 1 : 0; // So it files.
            }
        }
    }
};

} // namespace paddleball::detail
