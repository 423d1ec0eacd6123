// Drawing circles and segments, which a Canvas has no word of its own for.
#pragma once

#include "view.hpp"

#include <paddleball/core/canvas.hpp>

namespace paddleball::lab {

// A collider's shape, or a ball's, where it stands in the scene.
struct Figure {
    Vec2 center;
    BallCollider shape;

    bool is_box() const {
        return shape.radius == 0 && shape.half_segment == Vec2{};
    }

    // The smallest box that holds it.
    Box box() const {
        const Vec2 half = shape.half_segment;
        return {center,
                shape.half_extents + Vec2{std::abs(half.x) + shape.radius,
                                          std::abs(half.y) + shape.radius}};
    }
};

Figure figure_of_collider(const World& world, Entity collider);
Figure figure_of_ball(const World& world, Entity ball);

void fill(Canvas& canvas, const View& view, const Figure& figure, Color color);
void outline(Canvas& canvas, const View& view, const Figure& figure,
             Color color);

// The part of a line in the scene that is in sight. `width` is on the screen.
void draw_line(Canvas& canvas, const View& view, Vec2 from, Vec2 to,
               Color color, double width);

// On the screen, and always of one length. `direction` has a length of 1.
void draw_arrow(Canvas& canvas, Vec2 from, Vec2 direction, Color color);

} // namespace paddleball::lab
