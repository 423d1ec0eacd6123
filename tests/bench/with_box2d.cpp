// The same job in Box2D, with all that it need not do turned off.
#include "bench.hpp"

#include <box2d/box2d.h>

#include <memory>
#include <utility>

namespace bench {

namespace {

// Box2D is tuned for things about a metre across.
b2Vec2 in_metres(Vec2 v) {
    return {static_cast<float>(v.x / 100), static_cast<float>(v.y / 100)};
}

void add_box(b2Body& body, const Box& box) {
    const b2Vec2 half = in_metres(box.half_extents);
    b2PolygonShape shape;
    shape.SetAsBox(half.x, half.y, in_metres(box.center), 0);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = 1;
    fixture.restitutionThreshold = 0;
    if (body.GetType() == b2_dynamicBody) {
        fixture.filter.groupIndex = -1; // Balls ignore each other.
    }
    body.CreateFixture(&fixture);
}

struct Game : b2ContactListener {
    b2World world{{0, 0}};
    std::size_t contacts = 0;

    void BeginContact(b2Contact* /*contact*/) override { ++contacts; }
};

} // namespace

Step box2d_step(const Scene& scene) {
    const auto game = std::make_shared<Game>();
    b2World& world = game->world;
    world.SetContactListener(game.get());

    const b2BodyDef still;
    b2Body& court = *world.CreateBody(&still);
    for (const auto* boxes : {&scene.walls, &scene.bricks}) {
        for (const Box& box : *boxes) {
            add_box(court, box);
        }
    }

    std::vector<b2Body*> balls;
    for (const Shot& shot : scene.balls) {
        b2BodyDef ball;
        ball.type = b2_dynamicBody;
        ball.fixedRotation = true;
        ball.position = in_metres(shot.position);
        ball.linearVelocity = in_metres(shot.velocity);
        balls.push_back(world.CreateBody(&ball));
        add_box(*balls.back(), {{}, {ball_radius, ball_radius}});
    }

    return [game, balls] {
        game->world.Step(static_cast<float>(dt), 1, 1);
        for (const b2Body* ball : balls) {
            sink = ball->GetPosition().x;
        }
        return std::exchange(game->contacts, 0);
    };
}

} // namespace bench
