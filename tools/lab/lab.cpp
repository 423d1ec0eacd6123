#include "lab.hpp"

#include <algorithm>

namespace paddleball::lab {

namespace {

constexpr std::size_t most_goal_counters = 4;

Color brick_color(int points) {
    return points >= 7   ? palette::red
           : points >= 5 ? palette::orange
           : points >= 3 ? palette::green
                         : palette::yellow;
}

// A broken brick stays in the world, and leaves a shadow of itself.
void draw_brick(Canvas& canvas, const Box& box, const BrickState& brick) {
    const Color color = brick_color(brick.points);
    if (brick.hits_left > 0) {
        canvas.brick(box, color, brick.hits_left, brick.hits);
    } else {
        canvas.rectangle({box.center, box.half_extents * 0.96},
                         color.faded(0.2));
    }
}

} // namespace

Lab::Lab(Player player, const View& view)
    : player_(std::move(player)), view_(view),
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
    player_.step(input, dt);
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
    draw_balls(canvas);
    tracks_.draw_contacts(canvas, view_);
    draw_counters(canvas);
}

void Lab::draw_colliders(Canvas& canvas) const {
    const World& world = player_.scene().world();
    // Both lists are oldest first, so each brick comes up in its turn.
    const std::vector<Entity> bricks = world.bricks();
    auto next_brick = bricks.begin();
    for (const Entity entity : world.colliders()) {
        const bool is_brick =
            next_brick != bricks.end() && *next_brick == entity;
        next_brick += is_brick ? 1 : 0;
        const std::optional<Box> box = view_.place(world.box(entity));
        if (!box) {
            continue;
        }
        if (is_brick) {
            draw_brick(canvas, *box, world.brick(entity));
        } else if (world.kind(entity) == ColliderKind::paddle) {
            canvas.paddle(*box);
        } else if (world.kind(entity) == ColliderKind::goal) {
            canvas.rectangle(*box, palette::green.faded(0.45));
        } else {
            canvas.wall(*box);
        }
    }
}

// A ball is drawn round, over the box with which it collides.
void Lab::draw_balls(Canvas& canvas) const {
    const World& world = player_.scene().world();
    for (const Entity entity : world.balls()) {
        if (const std::optional<Box> box = view_.place(world.box(entity))) {
            const BallState ball = world.ball(entity);
            const double radius =
                std::min(ball.half_extents.x, ball.half_extents.y);
            canvas.rectangle(*box, palette::white.faded(0.25));
            canvas.ball(view_.place(ball.position),
                        ball.velocity * view_.scale(),
                        std::max(radius * view_.scale(), 2.0));
        }
    }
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
