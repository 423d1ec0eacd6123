#include "opponent.hpp"

namespace hockey {

namespace {

constexpr double touching = puck_radius + mallet_radius;

// Stand between the puck and the goal.
Move guard(pb::Vec2 puck) {
    const pb::Vec2 goal = goal_mouth(their_side);
    return {goal + tabletop::at_most((puck - goal) / 2, 100)};
}

// Get behind the puck, and then drive through it toward `aim`.
Move attack(pb::Vec2 mallet, pb::Vec2 puck, pb::Vec2 aim) {
    if (mallet.x < puck.x) {
        // Go round it. Straight back would knock it into the wrong goal.
        const double side = mallet.y < puck.y ? -1 : 1;
        return {puck + pb::Vec2{touching, side * 1.4 * touching}};
    }
    const pb::Vec2 shot = tabletop::unit(aim - puck);
    const pb::Vec2 approach = tabletop::unit(puck - mallet);
    const bool lined_up = (approach - shot).length() < 0.6;
    // Near a rail there is no room behind the puck, so any hit will do.
    const bool cramped =
        puck.x > rink.right() - 2 * touching ||
        std::abs(puck.y - rink.center.y) > rink.half_extents.y - touching;
    if (lined_up || cramped) {
        return {puck + approach * touching - shot * puck_radius, 1.7};
    }
    return {puck - shot * (1.5 * touching)};
}

// Somewhere in your goal, or in its image in a rail, for a bank shot.
pb::Vec2 choose_aim(pb::Random& random) {
    const double image = 2 * (rink.half_extents.y - puck_radius);
    const double y = image * (random.below(3) - 1) +
                     random.between(-goal_half_width, goal_half_width) * 0.7;
    return goal_mouth(your_side) + pb::Vec2{0, y};
}

} // namespace

void Opponent::play(Table& table, const Skill& skill, double dt) {
    next_look_ -= dt;
    if (next_look_ <= 0) {
        next_look_ = skill.reaction;
        const pb::BallState puck = table.world.ball(table.puck);
        const pb::Vec2 soon = puck.position + puck.velocity * skill.reaction;
        if (table.side_of_puck() == their_side && puck.speed < skill.speed) {
            move_ =
                attack(table.world.position(table.their_mallet), soon, aim_);
        } else {
            move_ = guard(puck.position);
            aim_ = choose_aim(random_);
        }
    }
    table.steer(their_side, move_.target, skill.speed * move_.effort, dt);
}

} // namespace hockey
