#include "table.hpp"

namespace pool {

namespace {

// Drag takes the pace off a hard shot, and friction brings it to a stop.
constexpr pb::Ball pool_ball{.radius = ball_radius,
                             .drag = 0.4,
                             .friction = 70,
                             .bounciness = 0.98,
                             .mass = 1};

// The cushions' round ends are the jaws of the pockets.
void add_cushions(pb::World& world) {
    constexpr double radius = 8;
    const auto add = [&](pb::Vec2 from, pb::Vec2 to) {
        tabletop::add_rail(world, from, to, radius, 0.8);
    };
    for (const double y : {cloth.top() - radius, cloth.bottom() + radius}) {
        add({cloth.left() + 44, y}, {cloth.center.x - 36, y});
        add({cloth.center.x + 36, y}, {cloth.right() - 44, y});
    }
    for (const double x : {cloth.left() - radius, cloth.right() + radius}) {
        add({x, cloth.top() + 44}, {x, cloth.bottom() - 44});
    }
}

// A ball drops when its centre is over the hole, so the goal is the smaller.
void add_pockets(pb::World& world) {
    for (const pb::Vec2 pocket : pockets) {
        world.add({.position = pocket,
                   .ball_collider = pb::BallCollider{
                       .kind = pb::ColliderKind::goal,
                       .radius = pocket_radius - ball_radius}});
    }
}

// A triangle, with the black in the middle.
void add_rack(pb::World& world, pb::Random& random) {
    constexpr std::array<std::uint64_t, highest_number> numbers{
        1, 2, 3, 4, black, 5, 6, 7, 9, 10};
    constexpr double gap = 2 * ball_radius + 0.5;
    std::size_t next = 0;
    for (int row = 0; row < 4; ++row) {
        for (int place = 0; place <= row; ++place) {
            const pb::Vec2 offset{row * gap * std::sqrt(0.75),
                                  (place - row / 2.0) * gap};
            const pb::Vec2 slip{random.between(-0.15, 0.15),
                                random.between(-0.15, 0.15)};
            world.add({.position = foot_spot + offset + slip,
                       .ball = pool_ball,
                       .tag = numbers[next++]});
        }
    }
}

} // namespace

// The cue ball is the oldest, so it is the `ball` of each event that it is in.
Table::Table(pb::Random& random)
    : cue_ball(world.add_ball(head_spot, pool_ball)) {
    add_rack(world, random);
    add_cushions(world);
    add_pockets(world);
}

bool Table::is_still() const {
    const std::vector<pb::Entity> balls = world.balls();
    return std::none_of(balls.begin(), balls.end(), [&](pb::Entity ball) {
        return world.ball(ball).moving;
    });
}

void Table::respot(pb::Entity ball, pb::Vec2 spot) {
    const std::vector<pb::Entity> balls = world.balls();
    const auto is_in_the_way = [&](pb::Entity other) {
        return (world.position(other) - spot).length() <= 2 * ball_radius;
    };
    const double inward = spot.x < cloth.center.x ? 1 : -1;
    while (std::any_of(balls.begin(), balls.end(), is_in_the_way)) {
        spot.x += inward;
    }
    world.ball_reset(ball, spot.x, spot.y);
}

// ball_path() sees no other ball. But a copy of a world plays just as the
// world itself would, so try the shot on a copy.
std::optional<pb::Event> Table::first_contact(pb::Vec2 velocity) const {
    pb::World trial = world;
    trial.ball_set_velocity(cue_ball, velocity);
    while (trial.ball(cue_ball).moving) {
        trial.step(0.05);
        if (!trial.events().empty()) {
            return trial.events().front();
        }
    }
    return std::nullopt;
}

} // namespace pool
