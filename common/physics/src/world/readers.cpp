// What a game reads from a World.
#include <paddleball/physics/world.hpp>

#include "check.hpp"

namespace paddleball {

using namespace detail;

namespace {

const State& empty_state() {
    static const State empty{.random = Random(WorldSettings{}.seed)};
    return empty;
}

template <class Part>
std::vector<Entity> entities_of(const std::vector<Part>& parts) {
    std::vector<Entity> entities;
    entities.reserve(parts.size());
    for (const Part& part : parts) {
        entities.push_back(part.entity);
    }
    return entities;
}

std::vector<Entity> entities_where(const State& state,
                                   bool (*wanted)(const Body&)) {
    std::vector<Entity> entities;
    for (const Body& body : state.court.bodies) {
        if (wanted(body)) {
            entities.push_back(body.entity);
        }
    }
    // Slots are in order of age until one has been used again.
    if (state.births != state.court.bodies.size()) {
        sort_oldest_first(state.court, entities);
    }
    return entities;
}

} // namespace

void detail::sort_oldest_first(const Court& court,
                               std::vector<Entity>& entities) {
    std::sort(entities.begin(), entities.end(), [&](Entity a, Entity b) {
        return court.bodies[a.index].born < court.bodies[b.index].born;
    });
}

const State& World::state() const {
    return state_.empty() ? empty_state() : state_.front();
}

bool World::contains(Entity entity) const {
    return detail::contains(state(), entity);
}

// Games ask after every ball in every frame, so that case comes first.
Vec2 World::position(Entity entity) const {
    if (!state_.empty()) {
        const State& world = state_.front();
        if (const Flight* flight = world.balls.find(entity)) {
            return flight->leg.at_time(world.court.now);
        }
    }
    return Check("position").body(state(), entity).center;
}

Vec2 World::velocity(Entity entity) const {
    const Court& court = state().court;
    if (const Flight* flight = state().balls.find(entity)) {
        return flight->velocity_at(court.now);
    }
    const Body& body = Check("velocity").body(state(), entity);
    return body.is_kinematic() && court.movers[body.mover].glides
               ? court.movers[body.mover].stroke.velocity
               : Vec2{};
}

Box World::box(Entity entity) const {
    const Body& body = Check("box").body(state(), entity);
    return {position(entity), body.shape.extents()};
}

std::uint64_t World::tag(Entity entity) const {
    return Check("tag").body(state(), entity).tag;
}

ColliderKind World::kind(Entity collider) const {
    const Body& body = Check("kind").collider(state(), collider);
    return body.kind.value_or(ColliderKind::wall);
}

BallCollider World::collider(Entity collider) const {
    const Body& body = Check("collider").collider(state(), collider);
    return {body.shape.half_extents, kind(collider), body.shape.radius,
            body.shape.half_segment, body.layer,     body.bounciness};
}

BallState World::ball(Entity ball) const {
    const Flight& flight = state().balls.all[Check("ball").ball(state(), ball)];
    const double now = state().court.now;
    BallState read{flight.ball,          flight.leg.at_time(now),
                   flight.speed_at(now), flight.is_under_way(),
                   flight.held(),        flight.rally};
    read.velocity = flight.velocity_at(now);
    return read;
}

PaddleState World::paddle(Entity paddle) const {
    const Mover& mover =
        state().court.movers[Check("paddle").paddle(state(), paddle)];
    return {mover.paddle, state().court.bodies[paddle.index].box(),
            mover.input};
}

BrickState World::brick(Entity brick) const {
    const Body& body = Check("brick").brick(state(), brick);
    return {body.brick.value_or(Brick{}), body.box(), body.hits_left};
}

std::vector<Entity> World::balls() const {
    return entities_of(state().balls.all);
}

std::vector<Entity> World::paddles() const {
    std::vector<Entity> paddles = entities_of(state().court.movers);
    std::erase_if(paddles, [&](Entity mover) {
        return !state().court.bodies[mover.index].is_paddle;
    });
    return paddles;
}

std::vector<Entity> World::bricks() const {
    return entities_where(
        state(), [](const Body& body) { return body.brick.has_value(); });
}

std::vector<Entity> World::walls() const {
    return entities_where(
        state(), [](const Body& body) { return body.is_plain_wall(); });
}

std::vector<Entity> World::colliders() const {
    return entities_where(
        state(), [](const Body& body) { return body.kind.has_value(); });
}

int World::bricks_standing() const {
    return state().bricks_standing;
}

WorldSettings World::settings() const {
    return state().settings;
}

} // namespace paddleball
