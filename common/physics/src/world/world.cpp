// A World as a value, and stepping it.
#include <paddleball/physics/world.hpp>

#include "../step/step.hpp"
#include "check.hpp"

#include <utility>

namespace paddleball {

using namespace detail;

namespace {

// Room for a busy step, so that steady play never allocates.
void reserve_working_space(State& state) {
    const std::size_t balls = state.balls.all.size();
    if (state.balls.on_clock > 0) {
        state.events.reserve(8 * balls + 256); // A rack breaks in one instant.
    }
    if (!state.queue.has_room_for(balls)) {
        const std::size_t spare_events = 32;
        state.events.reserve(2 * balls + spare_events);
        state.queue.reserve(balls);
        state.court.broad_phase.reserve();
        state.free_slots.reserve(state.court.bodies.size());
    }
}

} // namespace

World::World() = default;

World::World(const WorldSettings& settings) {
    if (settings.max_bounces < 1) {
        Check("World").refuse("max_bounces", "must be at least 1");
    }
    state_.push_back({.settings = settings, .random = Random(settings.seed)});
}

World::World(const World& other) = default;

World::World(World&& other) noexcept = default;

World& World::operator=(const World& other) {
    if (this != &other) {
        *this = World(other);
    }
    return *this;
}

World& World::operator=(World&& other) noexcept {
    state_ = std::exchange(other.state_, {});
    return *this;
}

World::~World() = default;

State& World::state() {
    if (state_.empty()) {
        *this = World(WorldSettings{});
    }
    return state_.front();
}

void World::step(double dt) {
    Check("step").not_negative("dt", dt);
    State& world = state();
    if (dt > longest_run && world.balls.on_clock > 0) {
        Check("step").refuse(
            "dt",
            "must not be over an hour while a ball has a force or a mass");
    }
    world.events.clear();
    world.dropped_time = 0;
    if (dt > 0) {
        reserve_working_space(world);
        detail::step(world, dt);
    }
}

const std::vector<Event>& World::events() const {
    return state().events;
}

double World::dropped_time() const {
    return state().dropped_time;
}

} // namespace paddleball
