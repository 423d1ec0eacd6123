/// @file
/// The three shapes that a back end has to be able to draw.
#pragma once

#include <paddleball/core/frame.hpp>

#include <string_view>

namespace paddleball {

/// @addtogroup app
/// @{

/// A filled rectangle, a filled circle, or a line with square-cut ends, in
/// court units. Its numbers are finite and small enough for a `float`.
using Shape = std::variant<drawn::Rectangle, drawn::Circle, drawn::Line>;

/// A whole picture: later shapes go over earlier ones.
using Shapes = std::vector<Shape>;

/// Which point of a line of text is placed.
enum class Align {
    left,   ///< The middle of its left end.
    center, ///< Its middle.
    right,  ///< The middle of its right end.
};

/// Adds shapes to a picture, and keeps out whatever could upset a back end.
///
/// What is not a number or is far out of sight is cut short or left out, and
/// so is everything after one pen's first 400,000 shapes.
class Pen {
public:
    /// Appends to `shapes`, which must outlive this.
    explicit Pen(Shapes& shapes);

    /// A filled rectangle.
    void rectangle(const Box& box, Color color);

    /// A border `width` units thick, just inside `box`.
    void outline(const Box& box, double width, Color color);

    /// A filled circle.
    void circle(Vec2 center, double radius, Color color);

    /// A straight line, `width` units thick.
    void line(Vec2 from, Vec2 to, double width, Color color);

    /// Up to 200 characters in the pixel font, with capitals `height` units
    /// tall.
    void text(Vec2 at, std::string_view text, double height, Color color,
              Align align = Align::center);

private:
    void add(const Shape& shape, Color color);

    Shapes* shapes_;
    std::size_t full_at_;
};

/// The box with these four sides, in units.
constexpr Box box_between(double left, double top, double right,
                          double bottom) {
    return {{(left + right) / 2, (top + bottom) / 2},
            {(right - left) / 2, (bottom - top) / 2}};
}

/// @}

} // namespace paddleball
