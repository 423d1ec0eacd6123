// What cannot be seen in a still picture: masses, gravity and glides.
#include "lab.hpp"

#include <paddleball/app/trace.hpp>

namespace paddleball::lab {

namespace {

constexpr std::size_t most_balls = 8; // More arrows would hide the scene.

// From the middle of `entity`, if it is in sight.
void draw_pull(Canvas& canvas, const View& view, const World& world,
               Entity entity, Vec2 pull, Color color) {
    const std::optional<Box> seen = view.place(world.box(entity));
    if (seen && pull.length() > 0) {
        draw_arrow(canvas, seen->center, pull / pull.length(), color);
    }
}

} // namespace

void Lab::draw_forces(Canvas& canvas) const {
    const World& world = player_.scene().world();
    if (player_.scene().version() < 3) {
        return;
    }
    for (const Entity collider : world.colliders()) {
        draw_pull(canvas, view_, world, collider, world.velocity(collider),
                  palette::sky);
    }
    const std::vector<Entity> balls = world.balls();
    for (const Entity entity : balls) {
        const BallState ball = world.ball(entity);
        if (balls.size() <= most_balls && ball.moving) {
            draw_pull(canvas, view_, world, entity, ball.gravity,
                      palette::orange);
        }
        const double radius = ball.radius * view_.scale();
        if (ball.mass > 0 && radius >= 7 && view_.place(Box{ball.position})) {
            canvas.text(view_.place(ball.position), exact_text(ball.mass),
                        radius >= 14 ? 14 : 7, palette::court);
        }
    }
}

} // namespace paddleball::lab
