// With the wildest numbers allowed, a step ends and gives no NaN.
#include "random_scenes.hpp"

#include <array>

namespace {

// Most sizes are a few of one unit, so that things touch at every scale.
struct Wild {
    Random random;
    double unit = number() * random.between(1, 2);

    double number() {
        const std::array sizes{0.0,  1e-300, 1e-12, 1e-9, 0.1, 1.0,
                               50.0, 1e6,    1e15,  1e20, 1e99};
        return sizes.at(random.below(11));
    }
    double size() {
        return random.chance(0.8) ? unit * random.below(5) : number();
    }
    double offset() { return random.chance(0.5) ? size() : -size(); }
    Vec2 extents() { return {size(), size()}; }
    Vec2 point() { return {offset(), offset()}; }
    Box box() { return {point(), extents()}; }
};

bool stays_finite(World& world, Wild& wild) {
    const auto paddles = world.paddles();
    bool finite = true;
    for (std::size_t step = 0; step < 8; ++step) {
        world.paddle_set_input(paddles[step % paddles.size()], wild.offset());
        world.step(wild.number());
        for (const Entity ball : world.balls()) {
            finite = finite && world.position(ball).is_finite() &&
                     world.ball(ball).velocity.is_finite();
        }
    }
    return finite;
}

} // namespace

TEST_CASE("with the wildest numbers allowed, a step ends and gives no NaN") {
    const int seed = GENERATE(range(0, 1000));
    CAPTURE(seed);
    Wild wild{Random(seed)};
    World world;
    for (int i = 0; i < 4; ++i) {
        world.add_wall(wild.box());
        world.add_brick(wild.box());
        const Vec2 start = wild.point(); // Arguments come in any order.
        world.add_ball(start, {.half_extents = wild.extents(),
                               .max_speed = wild.number(),
                               .velocity = wild.point()});
        const Box box{{wild.offset(), 0}, wild.extents()};
        world.add_paddle(box,
                         {Axis::vertical, wild.number(), -wild.size(),
                          wild.size(), i == 0 ? Control::ai : Control::input,
                          wild.number(), wild.number(), true, wild.number()});
    }
    CHECK(stays_finite(world, wild));
}

TEST_CASE("with the wildest shapes allowed, a step ends and gives no NaN") {
    const int seed = GENERATE(range(0, 1000));
    CAPTURE(seed);
    Wild wild{Random(seed)};
    World world;
    for (int i = 0; i < 10; ++i) {
        Components parts{wild.point()};
        parts.ball_collider = {
            .kind = static_cast<ColliderKind>(wild.random.below(4)),
            .radius = wild.size(),
            .half_segment = wild.point()};
        if (i < 3) {
            parts.position.y = 0;
            parts.paddle = {Axis::vertical, wild.number(), -wild.size(),
                            wild.size(), Control::input};
        }
        world.add(parts);
    }
    for (int i = 0; i < 4; ++i) {
        world.add_brick(wild.box(), {.hits = 9});
        const Vec2 start = wild.point();
        world.add_ball(start, {.half_extents = wild.extents(),
                               .max_speed = wild.number(),
                               .velocity = wild.point(),
                               .radius = wild.size(),
                               .piercing = i == 0});
    }
    CHECK(stays_finite(world, wild));
}
