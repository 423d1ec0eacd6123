#include "table.hpp"

namespace hockey {

namespace {

// The corners are quarter circles, centred on those of this smaller box.
constexpr pb::Vec2 core =
    rink.half_extents - pb::Vec2{corner_radius, corner_radius};

// One quarter of the rail, from a goalpost round to the centre line.
std::vector<pb::Vec2> quarter_rail() {
    constexpr int pieces = 8;
    const pb::Vec2 edge =
        rink.half_extents + pb::Vec2{rail_radius, rail_radius};
    std::vector<pb::Vec2> points{{edge.x, goal_half_width}};
    for (int i = 0; i <= pieces; ++i) {
        const double part = static_cast<double>(i) / pieces;
        points.push_back(core + tabletop::unit({1 - part, part}) *
                                    (corner_radius + rail_radius));
    }
    points.push_back({0, edge.y});
    return points;
}

pb::Entity add_mallet(pb::World& world, double side) {
    return world.add({.position = goal_mouth(side) - pb::Vec2{side * 90, 0},
                      .ball_collider = pb::BallCollider{.radius = mallet_radius,
                                                        .bounciness = 0.7}});
}

// Colliders do not stop one another, so the rails are a rule for a mallet.
pb::Vec2 within_half(pb::Vec2 place, double side) {
    const pb::Vec2 wanted = place - rink.center;
    const pb::Vec2 own{std::max(wanted.x * side, mallet_radius), wanted.y};
    const pb::Vec2 nearest{std::min(own.x, core.x),
                           std::clamp(own.y, -core.y, core.y)};
    const pb::Vec2 kept =
        nearest +
        tabletop::at_most(own - nearest, corner_radius - mallet_radius);
    return rink.center + pb::Vec2{kept.x * side, kept.y};
}

} // namespace

// Only a ball with a mass can be struck while it stands still.
Table::Table()
    : puck(world.add_ball(rink.center, {.max_speed = 1200,
                                        .radius = puck_radius,
                                        .drag = 0.3,
                                        .bounciness = 0.9,
                                        .mass = 1})),
      your_mallet(add_mallet(world, your_side)),
      their_mallet(add_mallet(world, their_side)) {
    const std::vector<pb::Vec2> points = quarter_rail();
    for (const double side : {your_side, their_side}) {
        for (const double flip : {-1.0, 1.0}) {
            const auto mirrored = [&](pb::Vec2 point) {
                return rink.center + pb::Vec2{point.x * side, point.y * flip};
            };
            for (std::size_t i = 1; i < points.size(); ++i) {
                rails.push_back(
                    tabletop::add_rail(world, mirrored(points[i - 1]),
                                       mirrored(points[i]), rail_radius));
            }
        }
        // So far back that the whole puck must cross the line to touch it.
        const double back = 2 * puck_radius + 10;
        world.add_goal({goal_mouth(side) + pb::Vec2{side * back, 0},
                        {10, rink.half_extents.y}});
    }
}

// A glide, unlike place(), has a velocity, and so strikes the puck.
void Table::steer(double side, pb::Vec2 target, double speed, double dt) {
    const pb::Entity mallet = side == your_side ? your_mallet : their_mallet;
    const pb::Vec2 from = world.position(mallet);
    const pb::Vec2 to =
        from + tabletop::at_most(within_half(target, side) - from, speed * dt);
    world.glide(mallet, to.x, to.y, dt);
}

void Table::give_puck_to(double side) {
    world.ball_reset(puck, rink.center.x, rink.bottom() - 2 * puck_radius);
    world.ball_set_velocity(puck, {side * 70, -90});
}

double Table::side_of_puck() const {
    return world.position(puck).x < rink.center.x ? your_side : their_side;
}

} // namespace hockey
