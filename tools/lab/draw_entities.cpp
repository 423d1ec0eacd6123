#include "lab.hpp"

#include <algorithm>
#include <string>

namespace paddleball::lab {

namespace {

constexpr std::size_t most_aiming_lines = 8;
constexpr double aiming_seconds = 1.5;

Color brick_color(int points) {
    return points >= 7   ? palette::red
           : points >= 5 ? palette::orange
           : points >= 3 ? palette::green
                         : palette::yellow;
}

// A broken brick stays in the world, and leaves a shadow of itself.
void draw_brick(Canvas& canvas, const View& view, const Figure& figure,
                const Box& seen, const BrickState& brick) {
    const Color color = brick_color(brick.points);
    if (!figure.is_box()) {
        (brick.hits_left > 0 ? fill : outline)(
            canvas, view, figure, color.faded(brick.hits_left > 0 ? 1 : 0.3));
    } else if (brick.hits_left > 0) {
        canvas.brick(seen, color, brick.hits_left, brick.hits);
    } else {
        canvas.rectangle({seen.center, seen.half_extents * 0.96},
                         color.faded(0.2));
    }
}

// Only a wall that gives back more speed, or less, has a colour of its own.
Color wall_color(double bounciness) {
    return bounciness > 1   ? palette::red
           : bounciness < 1 ? palette::blue
                            : palette::grey;
}

void draw_collider(Canvas& canvas, const View& view, const Figure& figure,
                   const Box& seen) {
    const ColliderKind kind = figure.shape.kind;
    if (kind == ColliderKind::sensor) {
        outline(canvas, view, figure, palette::sky);
    } else if (kind == ColliderKind::goal) {
        fill(canvas, view, figure, palette::green.faded(0.45));
    } else if (!figure.is_box()) {
        fill(canvas, view, figure,
             kind == ColliderKind::paddle
                 ? palette::sky
                 : wall_color(figure.shape.bounciness));
    } else if (kind == ColliderKind::paddle) {
        canvas.paddle(seen);
    } else {
        canvas.wall(seen, wall_color(figure.shape.bounciness));
    }
}

} // namespace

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
        const Figure figure = figure_of_collider(world, entity);
        if (is_brick) {
            draw_brick(canvas, view_, figure, *box, world.brick(entity));
        } else {
            draw_collider(canvas, view_, figure, *box);
        }
        if (figure.shape.layer != 0) {
            canvas.text(box->center, std::to_string(figure.shape.layer), 10);
        }
    }
}

// Every ball is drawn round, over the box with which it collides if it has one.
void Lab::draw_balls(Canvas& canvas) const {
    const World& world = player_.scene().world();
    for (const Entity entity : world.balls()) {
        if (const std::optional<Box> box = view_.place(world.box(entity))) {
            const BallState ball = world.ball(entity);
            const double radius =
                std::min(ball.half_extents.x, ball.half_extents.y);
            if (ball.radius == 0) {
                canvas.rectangle(*box, palette::white.faded(0.25));
            }
            canvas.ball(view_.place(ball.position),
                        ball.velocity * view_.scale(),
                        std::max(radius * view_.scale(), 2.0),
                        ball.piercing ? palette::orange : palette::white);
        }
    }
}

void Lab::draw_aiming_lines(Canvas& canvas) const {
    const World& world = player_.scene().world();
    std::vector<Entity> balls = world.balls();
    balls.resize(std::min(balls.size(), most_aiming_lines));
    for (const Entity ball : balls) {
        const std::vector<Vec2> points =
            world.ball_path(ball, world.ball(ball).velocity, aiming_seconds)
                .points;
        for (std::size_t i = 1; i < points.size(); ++i) {
            draw_line(canvas, view_, points[i - 1], points[i], palette::green,
                      1.5);
        }
    }
}

} // namespace paddleball::lab
