// Placing, tagging and removing entities.
#include <paddleball/physics/world.hpp>

#include "../response/escape.hpp"
#include "check.hpp"

namespace paddleball {

using namespace detail;

namespace {

// The next generation makes every handle to the slot stale. A slot that has
// used up its generations is retired.
void free_slot(State& state, Body& body) {
    body = {.entity = {body.entity.index, body.entity.generation + 1}};
    if (body.entity.generation != 0) {
        state.free_slots.push_back(body.entity.index);
    }
}

// The younger balls each move up a place, here and in the AIs' memories.
void erase_ball(State& state, int place) {
    auto& balls = state.balls.all;
    state.balls.places[balls[place].entity.index] = -1;
    state.balls.on_clock -= balls[place].on_clock ? 1 : 0;
    state.balls.unfile_all();
    state.forecasts.erase_ball(place);
    for (auto it = balls.erase(balls.begin() + place); it != balls.end();
         ++it) {
        --state.balls.places[it->entity.index];
    }
    for (Mover& mover : state.court.movers) {
        if (place < static_cast<int>(mover.approaches.size())) {
            mover.approaches.erase(mover.approaches.begin() + place);
        }
    }
}

void erase_mover(Court& court, int place) {
    auto& all = court.movers;
    for (auto it = all.erase(all.begin() + place); it != all.end(); ++it) {
        --court.bodies[it->entity.index].mover;
    }
}

// One that was held falls from there. One that has scored does not.
void place_ball(const Court& court, Flight& flight, Vec2 position) {
    if (flight.status == Status::out) {
        flight.status = flight.held() ? Status::free : Status::parked;
    }
    flight.holder = {};
    begin_leg(court, flight, position, court.now);
    leave_chord(flight);
    resume(flight);
}

} // namespace

void World::place(Entity entity, Vec2 position) {
    State& world = state();
    const Check check("place");
    Body& body = world.court.bodies[check.body(world, entity).entity.index];
    check.number("position", position);

    if (const int place = world.balls.places[entity.index]; place >= 0) {
        place_ball(world.court, world.balls.all[place], position);
        return world.note_change(body);
    }
    if (body.is_kinematic()) {
        Mover& mover = world.court.movers[body.mover];
        if (body.is_paddle) {
            check.within_travel(position, mover.paddle);
        }
        mover.side_walls.reset();
        mover.glides = false;
    }
    const Vec2 move = position - body.center;
    body.center = position;
    body.was_placed = true;
    if (body.kind) {
        world.court.broad_phase.cover(entity.index, body.proxy(), move);
    }
    world.note_change(body);
    world.carry_held_balls(body);
}

void World::set_tag(Entity entity, std::uint64_t tag) {
    Check("set_tag").body(state(), entity);
    state().court.bodies[entity.index].tag = tag;
    if (const int place = state().balls.places[entity.index]; place >= 0) {
        state().balls.all[place].tag = tag;
    }
}

void World::remove(Entity entity) {
    State& world = state();
    Body& body =
        world.court.bodies[Check("remove").body(world, entity).entity.index];

    if (body.is_holder) {
        for (Flight& flight : world.balls.all) {
            if (flight.holder == entity) {
                let_go(world.court, flight);
            }
        }
    }
    if (const int place = world.balls.places[entity.index]; place >= 0) {
        erase_ball(world, place);
    }
    if (body.is_kinematic()) {
        erase_mover(world.court, body.mover);
    }
    if (body.brick && !body.is_broken()) {
        --world.bricks_standing;
    }
    if (body.kind) {
        world.court.broad_phase.remove(entity.index);
    }
    world.note_change(body);
    free_slot(world, body);
}

} // namespace paddleball
