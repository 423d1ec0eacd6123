#include "table.hpp"

namespace ricochet {

namespace {

// Six rows, of 13 and 12 by turns, so that each covers the last one's gaps.
void add_targets(pb::World& world) {
    for (int row = 0; row < 6; ++row) {
        for (int x = row % 2 == 0 ? 160 : 180; x <= 640; x += 40) {
            world.add({.position = {1.0 * x, 90.0 + 30 * row},
                       .ball_collider = pb::BallCollider{.radius = 7},
                       .brick = pb::Brick{}});
        }
    }
}

} // namespace

Table::Table(int gold_count, pb::Random& random)
    : probe(world.add_ball(muzzle, {.radius = shot_ball.radius})) {
    world.add_wall({{400, -50}, {500, 50}});
    world.add_goal({{400, 670}, {500, 50}});
    for (const double side : {-1.0, 1.0}) {
        const auto at = [side](double x, double y) {
            return pb::Vec2{400 + side * x, y};
        };
        world.add_wall({at(450, 300), {50, 400}});
        rails.push_back(tabletop::add_rail(world, at(400, 120), at(240, 0), 3));
        rails.push_back(
            tabletop::add_rail(world, at(280, 420), at(160, 510), 3));
        pegs.push_back(
            world.add({.position = at(80, 330),
                       .ball_collider = pb::BallCollider{.radius = 24}}));
        blocks.push_back(world.add_wall({at(260, 300), {40, 16}}));
    }
    add_targets(world);
    const std::vector<pb::Entity> targets = world.bricks();
    while (gold_standing() < gold_count) {
        world.set_tag(targets[random.below(static_cast<int>(targets.size()))],
                      gold);
    }
}

int Table::gold_standing() const {
    int count = 0;
    for (const pb::Entity target : world.bricks()) {
        count += world.tag(target) == gold ? world.brick(target).hits_left : 0;
    }
    return count;
}

} // namespace ricochet
