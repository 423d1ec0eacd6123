#include "board.hpp"

namespace pachinko {

namespace {

constexpr pb::BallCollider plain_pin{.radius = 5};
constexpr pb::BallCollider bumper{.radius = 20, .bounciness = 3};
constexpr double ring_radius = 24;

// Every other row is shifted by half a gap, so no ball has a straight way down.
std::vector<pb::Entity> add_pins(pb::World& world) {
    std::vector<pb::Entity> pins;
    for (int row = 0; row < 7; ++row) {
        for (int column = row % 2; column <= 24; column += 2) {
            const bool bumps = (row == 2 && column == 12) ||
                               (row == 3 && (column == 5 || column == 19));
            pins.push_back(world.add(
                {.position = {left_edge + 30 * column, 135.0 + 50 * row},
                 .ball_collider = bumps ? bumper : plain_pin}));
        }
    }
    return pins;
}

} // namespace

Board::Board()
    : pins(add_pins(world)), chute(world.add({.position = {400, chute_y}})),
      ring(world.add(
          {.position = {400, 478},
           .ball_collider = pb::BallCollider{.kind = pb::ColliderKind::sensor,
                                             .radius = ring_radius}})) {
    // The sides reach far above the screen, so that nothing bounces out.
    for (const double x : {left_edge - 4, right_edge + 4}) {
        rails.push_back(tabletop::add_rail(world, {x, -600}, {x, 596}, 4));
    }
    for (int pocket = 0; pocket < pocket_count; ++pocket) {
        const pb::Box box = pocket_box(pocket);
        const pb::Entity floor =
            world.add_goal({{box.center.x, 600}, {box.half_extents.x, 10}});
        world.set_tag(floor, pocket);
        if (pocket > 0) {
            rails.push_back(tabletop::add_rail(world, {box.left(), pockets_top},
                                               {box.left(), 596}, 4));
        }
    }
}

void Board::step(double dt) {
    const pb::Vec2 at = world.position(ring);
    if (at.x < left_edge + 2 * ring_radius) {
        ring_velocity = std::abs(ring_velocity);
    } else if (at.x > right_edge - 2 * ring_radius) {
        ring_velocity = -std::abs(ring_velocity);
    }
    world.glide(ring, at.x + ring_velocity * dt, at.y, dt);
    world.step(dt);
}

bool Board::is_bumper(pb::Entity solid) const {
    return world.collider(solid).bounciness > 1;
}

} // namespace pachinko
