/// @file
/// The record of what a game drew. Back ends and checks read it; a lesson
/// never includes it.
#pragma once

#include <paddleball/core/box.hpp>
#include <paddleball/core/color.hpp>
#include <paddleball/core/vec2.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace paddleball {

/// One struct for each call of Canvas, holding its arguments.
/// @ingroup core
namespace drawn {

/// From Canvas::ball.
struct Ball {
    Vec2 position;     ///< The centre, in units.
    Vec2 velocity;     ///< Units per second.
    double radius = 0; ///< Units.
    Color color;       ///< The fill.
};

/// From Canvas::paddle.
struct Paddle {
    Box box;     ///< Where it is.
    Color color; ///< The fill.
};

/// From Canvas::brick.
struct Brick {
    Box box;           ///< Where it is.
    Color color;       ///< The fill.
    int hits_left = 1; ///< Hits until it breaks.
    int hits = 1;      ///< Hits that it took when new.
};

/// From Canvas::wall.
struct Wall {
    Box box;     ///< Where it is.
    Color color; ///< The fill.
};

/// From Canvas::pickup.
struct Pickup {
    Box box;          ///< Where it is.
    std::string name; ///< What it gives.
    Color color;      ///< The fill.
};

/// From Canvas::net.
struct Net {};

/// From Canvas::score.
struct Score {
    int left = 0;  ///< The left player's points.
    int right = 0; ///< The right player's points.
};

/// From Canvas::counter, or Canvas::debug_counter.
struct Counter {
    std::string name;   ///< What is counted.
    int value = 0;      ///< How many.
    bool debug = false; ///< It is painted only with the overlay.
};

/// From Canvas::banner.
struct Banner {
    std::string title;    ///< The large line.
    std::string subtitle; ///< The small line; may be empty.
};

/// From Canvas::menu_item.
struct MenuItem {
    std::string label;     ///< What it says.
    bool selected = false; ///< Whether it is the current choice.
};

/// From Canvas::rectangle.
struct Rectangle {
    Box box;     ///< Where it is.
    Color color; ///< The fill.
};

/// From Canvas::circle.
struct Circle {
    Vec2 center;       ///< In units.
    double radius = 0; ///< Units.
    Color color;       ///< The fill.
};

/// From Canvas::line.
struct Line {
    Vec2 from;        ///< One end.
    Vec2 to;          ///< The other.
    Color color;      ///< The stroke.
    double width = 0; ///< Units.
};

/// From Canvas::text.
struct Text {
    Vec2 center;       ///< The middle of the line.
    std::string text;  ///< What it says.
    double height = 0; ///< Of a capital, in units.
    Color color;       ///< The ink.
};

/// Any one of them.
using Item =
    std::variant<Ball, Paddle, Brick, Wall, Pickup, Net, Score, Counter, Banner,
                 MenuItem, Rectangle, Circle, Line, Text>;

} // namespace drawn

/// Everything that one call of a game's `draw` described.
/// @ingroup core
struct Frame {
    std::vector<drawn::Item> items; ///< In the order of the calls.

    /// Every item of one kind: `frame.all<drawn::Brick>()`.
    template <class Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const drawn::Item& item : items) {
            if (const Kind* match = std::get_if<Kind>(&item)) {
                found.push_back(*match);
            }
        }
        return found;
    }

    /// The first item of one kind, if there is any.
    template <class Kind>
    std::optional<Kind> first() const {
        for (const drawn::Item& item : items) {
            if (const Kind* match = std::get_if<Kind>(&item)) {
                return *match;
            }
        }
        return std::nullopt;
    }
};

} // namespace paddleball
