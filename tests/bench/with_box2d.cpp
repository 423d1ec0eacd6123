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

b2Fixture* add_shape(b2Body& body, const b2Shape& shape) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitutionThreshold = 0;
    return body.CreateFixture(&fixture);
}

b2Fixture* add_box(b2Body& body, const Box& box) {
    const b2Vec2 half = in_metres(box.half_extents);
    b2PolygonShape shape;
    shape.SetAsBox(half.x, half.y, in_metres(box.center), 0);
    return add_shape(body, shape);
}

b2Fixture* add_circle(b2Body& body, Vec2 center, double radius) {
    b2CircleShape shape;
    shape.m_p = in_metres(center);
    shape.m_radius = in_metres({radius}).x;
    return add_shape(body, shape);
}

b2Fixture* add_diagonal(b2Body& body, const Box& box) {
    b2EdgeShape shape;
    shape.SetTwoSided(in_metres(box.center - box.half_extents),
                      in_metres(box.center + box.half_extents));
    shape.m_radius = in_metres({slope_radius}).x;
    return add_shape(body, shape);
}

b2Fixture* add_brick(b2Body& body, const Scene& scene, std::size_t index) {
    const Box& box = scene.bricks[index];
    return scene.is_slope(index) ? add_diagonal(body, box)
           : scene.is_peg(index) ? add_circle(body, box.center, peg_radius)
                                 : add_box(body, box);
}

// Box2D takes the greater of two restitutions, so only the balls have one.
b2Body* add_ball(b2World& world, const Shot& shot, const Scene& scene) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.fixedRotation = true;
    definition.position = in_metres(shot.position);
    definition.linearVelocity = in_metres(shot.velocity);
    b2Body* ball = world.CreateBody(&definition);
    b2Fixture* fixture = scene.shapes == Shapes::boxes
                             ? add_box(*ball, {{}, {ball_radius, ball_radius}})
                             : add_circle(*ball, {}, ball_radius);
    fixture->SetRestitution(static_cast<float>(scene.bounciness));
    b2Filter filter;
    filter.groupIndex = scene.balls_meet ? 0 : -1;
    fixture->SetFilterData(filter);
    return ball;
}

struct Game : b2ContactListener {
    Scene scene;
    b2World world{{0, 0}};
    std::vector<b2Fixture*> bricks;
    std::vector<b2Body*> balls;
    std::size_t steps = 0;
    std::size_t contacts = 0;

    void BeginContact(b2Contact* /*contact*/) override { ++contacts; }

    b2Body* add_body(b2BodyType type) {
        b2BodyDef definition;
        definition.type = type;
        return world.CreateBody(&definition);
    }

    // Each gets what suits Box2D best. A step visits every body, and a body's
    // fixtures are a list to search: so bricks that change are 100 to a body,
    // and all others share one.
    void add_bricks() {
        const bool moves =
            scene.play == Play::sliding || scene.play == Play::placed;
        b2Body* body = nullptr;
        for (std::size_t i = 0; i < scene.bricks.size(); ++i) {
            if (i == 0 || (scene.play == Play::changing && i % 100 == 0)) {
                body = add_body(moves ? b2_kinematicBody : b2_staticBody);
            }
            bricks.push_back(add_brick(*body, scene, i));
        }
    }

    std::size_t step() {
        if (scene.play == Play::changing) {
            const std::size_t index = scene.brick_changed_in(steps);
            b2Body& body = *bricks[index]->GetBody();
            body.DestroyFixture(bricks[index]);
            bricks[index] = add_brick(body, scene, index);
        } else if (scene.play != Play::still) {
            bricks.front()->GetBody()->SetLinearVelocity(
                in_metres({way_in(steps) * slide_speed, 0}));
        }
        world.Step(static_cast<float>(dt), 1, 1);
        ++steps;
        for (b2Body* ball : balls) {
            const b2Vec2 position = ball->GetPosition();
            sink = position.x;
            if (position.y > scene.bottom / 100) {
                ball->SetTransform({position.x, in_metres({20}).x}, 0);
                ball->SetLinearVelocity({0, 0});
            }
        }
        return std::exchange(contacts, 0);
    }
};

} // namespace

Step box2d_step(const Scene& scene) {
    const auto game = std::make_shared<Game>();
    game->scene = scene;
    game->world.SetContactListener(game.get());
    b2Body& court = *game->add_body(b2_staticBody);
    for (const Box& wall : scene.walls) {
        add_box(court, wall);
    }
    for (const Box& line : scene.lines) {
        // In pieces, or every ball would be inside its bounding box.
        for (int piece = -99; piece <= 99; piece += 2) {
            const Vec2 half = line.half_extents / 100;
            add_diagonal(court, {line.center + half * piece, half});
        }
    }
    game->world.SetGravity(in_metres({0, scene.gravity}));
    game->add_bricks();
    for (const Shot& shot : scene.balls) {
        game->balls.push_back(add_ball(game->world, shot, scene));
    }
    return [game] { return game->step(); };
}

} // namespace bench
