// A World as a value, and stepping it.
#include <paddleball/physics/world.hpp>

#include "check.hpp"
#include "rules.hpp"

#include <utility>

namespace paddleball {

using namespace detail;

namespace {

// Room for a busy step, so that steady play never allocates.
void reserve_working_space(State& state) {
    const std::size_t balls = state.balls.size();
    const std::size_t spare = 32;
    if (state.due.capacity() < balls) {
        state.events.reserve(2 * balls + spare);
        state.agenda.reserve(balls);
        state.due.reserve(balls);
        state.nearby.reserve(state.paddles.size() + spare);
        state.contacts.reserve(spare);
    }
}

} // namespace

World::World(const WorldSettings& settings) {
    if (settings.max_bounces < 1) {
        Check("World").refuse("max_bounces", "must be at least 1");
    }
    state_ = new State{.settings = settings, .random = Random(settings.seed)};
}

World::World(const World& other)
    : state_(other.state_ != nullptr ? new State(*other.state_) : nullptr) {}

World::World(World&& other) noexcept
    : state_(std::exchange(other.state_, nullptr)) {}

World& World::operator=(const World& other) {
    if (this != &other) {
        *this = World(other);
    }
    return *this;
}

World& World::operator=(World&& other) noexcept {
    delete std::exchange(state_, std::exchange(other.state_, nullptr));
    return *this;
}

World::~World() {
    delete state_;
}

State& World::state() {
    if (state_ == nullptr) {
        *this = World(WorldSettings{});
    }
    return *state_;
}

void World::step(double dt) {
    Check("step").not_negative("dt", dt);
    State& world = state();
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
