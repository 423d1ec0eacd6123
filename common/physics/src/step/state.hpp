// Everything that a World holds. It is all plain values, so it copies.
#pragma once

#include "../court/balls.hpp"
#include "../court/steering.hpp"
#include "forecasts.hpp"
#include "impact_queue.hpp"

#include <paddleball/core/random.hpp>
#include <paddleball/physics/event.hpp>

namespace paddleball::detail {

struct State {
    WorldSettings settings;
    Random random;

    Court court;
    Balls balls;
    std::vector<std::uint32_t> free_slots;
    std::uint64_t births = 0;
    int bricks_standing = 0;

    // What commands have done since the last step.
    bool layout_changed = false; // They have changed a static collider,
    bool props_changed = false;  // or anything that a ball may be resting on.

    bool anyone_sliding = false; // If not, there are no slides to end.

    Forecasts forecasts;
    ImpactQueue queue; // Empty between slices.
    std::vector<Event> events;
    double dropped_time = 0;

    bool has_changed() const {
        return layout_changed || props_changed || !court.broad_phase.is_filed();
    }

    // Call this as an entity comes, goes or is placed.
    void note_change(const Body& body) {
        layout_changed = layout_changed || (body.kind && !body.is_kinematic());
        props_changed = balls.on_clock > 0;
        court.wall_changes += body.is_plain_wall() ? 1 : 0;
    }

    // Puts the balls that `holder` holds where it now is.
    void carry_held_balls(const Body& holder) {
        if (holder.is_holder) {
            for (Flight& flight : balls.all) {
                if (flight.holder == holder.entity) {
                    follow_holder(court, flight);
                }
            }
        }
    }
};

// Oldest first, as every list that a World gives out is.
void sort_oldest_first(const Court& court, std::vector<Entity>& entities);

} // namespace paddleball::detail
