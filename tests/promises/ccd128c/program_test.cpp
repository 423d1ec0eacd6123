// A program written against release ccd128c. It is never edited.
#include <paddleball/app.hpp>
#include <paddleball/app/any_game.hpp>
#include <paddleball/app/bindings.hpp>
#include <paddleball/app/controls.hpp>
#include <paddleball/app/features.hpp>
#include <paddleball/app/flags.hpp>
#include <paddleball/app/font.hpp>
#include <paddleball/app/menu_click.hpp>
#include <paddleball/app/options.hpp>
#include <paddleball/app/owner.hpp>
#include <paddleball/app/painter.hpp>
#include <paddleball/app/parser.hpp>
#include <paddleball/app/picture.hpp>
#include <paddleball/app/playback.hpp>
#include <paddleball/app/press.hpp>
#include <paddleball/app/program.hpp>
#include <paddleball/app/session.hpp>
#include <paddleball/app/session_settings.hpp>
#include <paddleball/app/shapes.hpp>
#include <paddleball/app/step_clock.hpp>
#include <paddleball/app/timeline.hpp>
#include <paddleball/app/trace.hpp>
#include <paddleball/app/trail.hpp>
#include <paddleball/app/usage_error.hpp>
#include <paddleball/balance.hpp>
#include <paddleball/core.hpp>
#include <paddleball/core/box.hpp>
#include <paddleball/core/canvas.hpp>
#include <paddleball/core/color.hpp>
#include <paddleball/core/court.hpp>
#include <paddleball/core/effects.hpp>
#include <paddleball/core/frame.hpp>
#include <paddleball/core/input.hpp>
#include <paddleball/core/random.hpp>
#include <paddleball/core/setup.hpp>
#include <paddleball/core/sound.hpp>
#include <paddleball/core/vec2.hpp>
#include <paddleball/level.hpp>
#include <paddleball/physics.hpp>
#include <paddleball/physics/components.hpp>
#include <paddleball/physics/deflect.hpp>
#include <paddleball/physics/entity.hpp>
#include <paddleball/physics/event.hpp>
#include <paddleball/physics/layers.hpp>
#include <paddleball/physics/predict.hpp>
#include <paddleball/physics/queries.hpp>
#include <paddleball/physics/states.hpp>
#include <paddleball/physics/sweep.hpp>
#include <paddleball/physics/world.hpp>
#include <paddleball/scene.hpp>

#include <catch.hpp>

namespace {

const std::string stored = PADDLEBALL_SOURCE_DIR "/tests/promises/ccd128c/";

} // namespace

TEST_CASE("a round ball meets a sensor, a layer and a round brick") {
    pb::World world;
    const pb::Entity sensor = world.add_sensor({{50, 0}, {5, 50}});
    const pb::Entity peg =
        world.add({.position = {200, 0},
                   .ball_collider = pb::BallCollider{.radius = 20, .layer = 3},
                   .brick = pb::Brick{2, 5}});
    const pb::Entity ball =
        world.add_ball({0, 0}, {.radius = 10, .stops_on_hit = true});
    world.set_tag(peg, 7);
    world.brick_set_hits(peg, 1);
    world.ball_set_max_speed(ball, 500);
    world.ball_set_piercing(ball, false);
    world.ball_set_ignores(ball, {1, 2});

    CHECK(world.cast_ray({100, 0}, {1, 0}).value_or(pb::RayHit{}).distance ==
          close_to(80));
    CHECK_FALSE(world.cast_ray({100, 0}, {1, 0}, 500, {3}));
    CHECK(world.overlapping({{200, 0}, {1, 1}}) == std::vector{peg});
    CHECK(world.ball_path(ball, {100, 0}, 1).points.back().x == close_to(100));
    CHECK(world.collider(peg).radius == 20);

    world.ball_set_velocity(ball, {100, 0});
    world.step(10);
    REQUIRE(world.events().size() == 2);
    CHECK(world.events()[0].kind == pb::EventKind::sensor);
    CHECK(world.events()[0].other == sensor);
    CHECK(world.events()[1].other_tag == 7);
    CHECK(world.events()[1].destroyed);
    CHECK(world.position(ball).x == close_to(170));
}

TEST_CASE("a stored scene of version 2 opens") {
    const pb::Scene scene = pb::load_scene(stored + "scene.json");
    CHECK(scene.world().tag(scene.entity("peg")) == 12);
}
