#include "lab.hpp"

#include <algorithm>

namespace paddleball::lab {

namespace {

constexpr std::size_t most_goal_counters = 4;

} // namespace

Lab::Lab(Player player, const View& view, bool aims)
    : player_(std::move(player)), view_(view), aims_(aims),
      tracks_(player_.scene().world()) {
    const World& world = player_.scene().world();
    for (const Entity entity : world.colliders()) {
        if (world.kind(entity) == ColliderKind::goal &&
            goals_.size() < most_goal_counters) {
            goals_.push_back({entity});
        }
    }
}

void Lab::update(const Input& input, double dt) {
    Input in_scene = input;
    if (const std::optional<Vec2> pointer = input.pointer()) {
        in_scene.point_at(view_.point_at(*pointer));
    }
    player_.step(in_scene, dt);
    const World& world = player_.scene().world();
    tracks_.add(world, dt);
    for (const Event& event : world.events()) {
        points_ += event.points;
        for (Goal& goal : goals_) {
            goal.balls += goal.entity == event.other ? 1 : 0;
        }
    }
}

void Lab::draw(Canvas& canvas) const {
    draw_colliders(canvas);
    tracks_.draw_shadows(canvas, view_);
    tracks_.draw_paths(canvas, view_);
    if (aims_) {
        draw_aiming_lines(canvas);
    }
    draw_balls(canvas);
    tracks_.draw_contacts(canvas, view_);
    draw_forces(canvas);
    draw_counters(canvas);
}

void Lab::draw_counters(Canvas& canvas) const {
    const World& world = player_.scene().world();
    const std::vector<Entity> balls = world.balls();
    const bool is_a_game = !balls.empty() && !world.paddles().empty();
    if (is_a_game) {
        canvas.counter("rally", world.ball(balls.front()).rally);
    }
    if (world.bricks_standing() > 0 || points_ != 0) {
        canvas.counter("points",
                       static_cast<int>(std::clamp(points_, -1e9, 1e9)));
    }
    for (const Goal& goal : goals_) {
        canvas.counter(player_.scene().name(goal.entity), goal.balls);
    }
    if (is_a_game && std::none_of(balls.begin(), balls.end(), [&](Entity ball) {
            return world.ball(ball).moving;
        })) {
        canvas.text({400, 420}, "Space serves", 14, palette::grey);
    }
}

} // namespace paddleball::lab
