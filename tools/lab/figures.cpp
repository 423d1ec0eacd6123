#include "figures.hpp"

#include <paddleball/core/court.hpp>
#include <paddleball/physics/sweep.hpp>

#include <algorithm>
#include <numbers>

namespace paddleball::lab {

namespace {

constexpr double outline_width = 1.5;

// On the screen. Nothing that the painters are given is much bigger than this.
constexpr double largest_radius = 1e5;

void outline_box(Canvas& canvas, const Box& box, Color color) {
    for (const double x : {box.left(), box.right()}) {
        canvas.line({x, box.top()}, {x, box.bottom()}, color, outline_width);
    }
    for (const double y : {box.top(), box.bottom()}) {
        canvas.line({box.left(), y}, {box.right(), y}, color, outline_width);
    }
}

// Half a circle round one end, and then half a circle round the other.
std::vector<Vec2> corners_of(const Figure& figure) {
    constexpr int pieces = 16;
    const Vec2 half = figure.shape.half_segment;
    const double first = std::atan2(half.y, half.x) - std::numbers::pi / 2;
    std::vector<Vec2> corners;
    for (const double end : {1.0, -1.0}) {
        for (int i = 0; i <= pieces; ++i) {
            const double angle = first + std::numbers::pi * i / pieces;
            const Vec2 out{std::cos(angle), std::sin(angle)};
            corners.push_back(figure.center +
                              (half + out * figure.shape.radius) * end);
        }
    }
    return corners;
}

} // namespace

Figure figure_of_collider(const World& world, Entity collider) {
    return {world.position(collider), world.collider(collider)};
}

Figure figure_of_ball(const World& world, Entity ball) {
    const BallState state = world.ball(ball);
    return {state.position, state.radius > 0
                                ? BallCollider{.radius = state.radius}
                                : BallCollider{state.half_extents}};
}

void fill(Canvas& canvas, const View& view, const Figure& figure, Color color) {
    const Vec2 half = figure.shape.half_segment;
    const double radius = std::max(figure.shape.radius * view.scale(), 1.0);
    if (figure.is_box()) {
        if (const std::optional<Box> box = view.place(figure.box())) {
            canvas.rectangle(*box, color);
        }
    } else if (radius > largest_radius) {
        outline(canvas, view, figure, color);
    } else {
        const auto draw_end = [&](Vec2 end) {
            const double reach = figure.shape.radius;
            if (view.place(Box{end, {reach, reach}})) {
                canvas.circle(view.place(end), radius, color);
            }
        };
        draw_end(figure.center + half);
        if (half != Vec2{}) {
            draw_end(figure.center - half);
            draw_line(canvas, view, figure.center - half, figure.center + half,
                      color, 2 * radius);
        }
    }
}

void outline(Canvas& canvas, const View& view, const Figure& figure,
             Color color) {
    if (figure.is_box()) {
        if (const std::optional<Box> box = view.place(figure.box())) {
            outline_box(canvas, *box, color);
        }
        return;
    }
    const std::vector<Vec2> corners = corners_of(figure);
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        draw_line(canvas, view, from, to, color, outline_width);
        from = to;
    }
}

void draw_line(Canvas& canvas, const View& view, Vec2 from, Vec2 to,
               Color color, double width) {
    const Vec2 start = view.place(from);
    const Vec2 move = view.place(to) - start;
    const auto x = slab(start.x, move.x, -width, court_width + width);
    const auto y = slab(start.y, move.y, -width, court_height + width);
    if (x && y && move != Vec2{}) {
        const double first = std::max({0.0, x->entry, y->entry});
        const double last = std::min({1.0, x->exit, y->exit});
        if (first < last) {
            canvas.line(start + move * first, start + move * last, color,
                        width);
        }
    }
}

void draw_arrow(Canvas& canvas, Vec2 from, Vec2 direction, Color color) {
    const Vec2 tip = from + direction * 44;
    const Vec2 side{direction.y, -direction.x};
    canvas.line(from, tip, color, 3);
    canvas.line(tip, tip - direction * 12 + side * 7, color, 3);
    canvas.line(tip, tip - direction * 12 - side * 7, color, 3);
}

} // namespace paddleball::lab
