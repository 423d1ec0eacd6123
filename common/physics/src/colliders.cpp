#include "colliders.hpp"

namespace paddleball::detail {

namespace {

constexpr std::size_t most_loose = 16;

} // namespace

void file_collider(State& state, Body& body) {
    if (!body.in_loose) {
        state.loose.push_back(body.entity.index);
    }
    body.in_grid = false;
    body.in_loose = true;
    state.layout_changed = true;
}

void tidy_colliders(State& state) {
    if (state.loose.size() <= most_loose) {
        return;
    }
    std::vector<Grid::Item> items;
    items.reserve(state.bodies.size());
    for (Body& body : state.bodies) {
        body.in_loose = false;
        body.in_grid = body.is_still_collider();
        if (body.in_grid) {
            items.push_back({bounds_of(body.box), body.entity.index});
        }
    }
    state.grid.build(items);
    state.loose.clear();
}

void begin_leg(const State& state, Flight& flight, Vec2 position, double time) {
    flight.leg = {.origin = position,
                  .motion = flight.waiting ? Vec2{} : flight.ball.velocity,
                  .start = time};

    // A restored brick turns solid once the ball has left it.
    std::erase_if(flight.ghosts, [&](Entity ghost) {
        const Body& body = state.bodies[ghost.index];
        return body.entity != ghost ||
               !target_at(state, flight, body, time).swallows(position);
    });
}

void follow_holder(const State& state, Flight& flight) {
    const Box& holder = state.bodies[flight.holder.index].box;
    begin_leg(state, flight, holder.center + flight.hold_offset, 0);
}

void carry_held_balls(State& state, Entity holder) {
    for (Flight& flight : state.balls) {
        if (flight.holder == holder) {
            follow_holder(state, flight);
        }
    }
}

} // namespace paddleball::detail
