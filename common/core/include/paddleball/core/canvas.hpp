/// @file
/// How a game says what is on the screen.
#pragma once

#include <paddleball/core/box.hpp>
#include <paddleball/core/color.hpp>
#include <paddleball/core/vec2.hpp>

#include <string_view>

namespace paddleball {

struct Frame;

/// What a game's `draw` describes its frame to, in court units.
///
/// Say what a thing is, ball() rather than circle(), whenever you can: the
/// overlay, `--trace` and the lesson checks all read this description, and
/// see nothing else of a game. Later calls are painted over earlier ones.
///
/// ```cpp
/// void Game::draw(pb::Canvas& canvas) const {
///     canvas.paddle(paddle);
///     canvas.ball(ball.position, ball.velocity, ball.radius);
/// }
/// ```
/// @ingroup core
class Canvas {
public:
    /// Appends whatever is described to `frame`, which must outlive this.
    explicit Canvas(Frame& frame) : frame_(&frame) {}

    /// @name The pieces of a game
    /// @{

    /// A ball: its centre, its velocity in units per second, and its radius.
    void ball(Vec2 position, Vec2 velocity, double radius,
              Color color = palette::white);

    /// A paddle.
    void paddle(const Box& box, Color color = palette::sky);

    /// A standing brick. One with `hits_left` below `hits` shows cracks.
    void brick(const Box& box, Color color = palette::orange, int hits_left = 1,
               int hits = 1);

    /// Something solid that never breaks.
    void wall(const Box& box, Color color = palette::grey);

    /// A power-up waiting to be caught, labelled with its name.
    void pickup(const Box& box, std::string_view name,
                Color color = palette::green);

    /// Pong's dashed centre line.
    void net();

    /// Pong's score, in large digits either side of the net.
    void score(int left, int right);

    /// A named number, such as "rally" or "lives". Counters line up above
    /// the court.
    void counter(std::string_view name, int value);

    /// A counter that is for the programmer, and not the player. It is in
    /// `--trace` like any other, but on the screen only with the overlay.
    void debug_counter(std::string_view name, int value);

    /// A message across the middle of the court, with a smaller line below.
    void banner(std::string_view title, std::string_view subtitle = {});

    /// One line of a menu; the lines stack up below the banner.
    void menu_item(std::string_view label, bool selected);

    /// @}
    /// @name Decoration
    /// @{

    /// A filled rectangle.
    void rectangle(const Box& box, Color color = palette::white);

    /// A filled circle.
    void circle(Vec2 center, double radius, Color color = palette::white);

    /// A straight line, `width` units thick.
    void line(Vec2 from, Vec2 to, Color color = palette::white,
              double width = 2);

    /// One line of text, centred on `center`, with capitals `height` units
    /// tall. Multiples of 7 are the sharpest.
    void text(Vec2 center, std::string_view text, double height = 14,
              Color color = palette::white);

    /// @}

private:
    Frame* frame_;
};

} // namespace paddleball
