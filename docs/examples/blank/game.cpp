#include "game.hpp"

#include <algorithm>

namespace {

constexpr double serve_speed = 820; // units a second
constexpr double bat_speed = 700;
constexpr double ring_radius = 30;

} // namespace

Game::Game(const pb::Setup& setup) : random(setup.seed) {
    // A box is a centre and half extents. y points down.
    world.add_wall({{400, 10}, {400, 10}});
    world.add_wall({{10, 310}, {10, 290}});
    world.add_wall({{790, 310}, {10, 290}});
    world.add_goal({{400, 630}, {400, 10}});
    bat = world.add(
        {.position = {400, 560},
         .ball_collider = pb::BallCollider{.half_extents = {60, 8},
                                           .kind = pb::ColliderKind::paddle}});
    ring = world.add(
        {.position = {400, 250},
         .ball_collider = pb::BallCollider{.kind = pb::ColliderKind::sensor,
                                           .radius = ring_radius}});
    ball = world.add_ball(
        setup.ball_position,
        {.base_speed = serve_speed, .radius = 10, .gravity = {0, 700}});
    if (setup.staged) { // by --ball, which is how a check aims its shots
        world.ball_set_velocity(ball, setup.ball_velocity);
    } else {
        world.ball_hold(ball, bat, 0, -18);
    }
}

pb::Sounds Game::update(const pb::Input& input, double dt) {
    if (world.ball(ball).held && input.pressed(pb::Action::serve)) {
        score = 0;
        world.ball_serve(ball, random.between(-0.2, 0.2), -1);
    }
    move_bat(input, dt);
    world.step(dt);
    effects.update(dt);

    pb::Sounds sounds;
    for (const pb::Event& event : world.events()) {
        sounds.push_back(react_to(event));
    }
    return sounds;
}

// It follows the mouse or a finger, or else the keys.
void Game::move_bat(const pb::Input& input, double dt) {
    const pb::Vec2 at = world.position(bat);
    const double reach = bat_speed * dt;
    const double wanted =
        input.pointer()
            ? std::clamp(input.pointer()->x - at.x, -reach, reach)
            : input.axis(pb::Action::left, pb::Action::right) * reach;
    world.glide(bat, std::clamp(at.x + wanted, 80.0, 720.0), at.y, dt);
}

// The world says what the ball touched. The rules are what that means.
pb::Sound Game::react_to(const pb::Event& event) {
    if (event.other == ring) {
        ++score;
        effects.sparks(world.position(ring), pb::palette::yellow, 30);
        world.place(ring, {random.between(100, 700), random.between(180, 400)});
        return {.pitch = 660, .duration = 0.15, .slide = 2};
    }
    if (event.kind == pb::EventKind::goal) {
        world.ball_hold(ball, bat, 0, -18);
        return {.pitch = 260, .duration = 0.3, .slide = 0.5};
    }
    return {.pitch = event.other == bat ? 440.0 : 220.0};
}

void Game::draw(pb::Canvas& canvas) const {
    canvas.circle(world.position(ring), ring_radius, pb::palette::yellow);
    canvas.circle(world.position(ring), ring_radius - 5, pb::palette::court);
    for (const pb::Entity wall : world.walls()) {
        canvas.wall(world.box(wall));
    }
    canvas.paddle(world.box(bat));
    effects.draw(canvas);

    const pb::BallState state = world.ball(ball);
    canvas.ball(state.position, state.velocity, state.radius);
    canvas.counter("rings", score);
    if (state.held) {
        canvas.text({400, 470}, "Space or click to serve", 21);
    }
}
