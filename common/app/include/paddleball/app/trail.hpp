/// @file
/// Where the balls have been.
#pragma once

#include <paddleball/app/shapes.hpp>

#include <deque>

namespace paddleball {

/// The place of each ball in each recent frame: the last 1,000 places, shared
/// among the first eight balls.
/// @ingroup app
class Trail {
public:
    /// One ball in one frame.
    struct Mark {
        Vec2 position;     ///< Its centre, in units.
        double radius = 0; ///< Units.
        Vec2 from;         ///< Its last place, or `position` after a jump.
    };

    /// Adds the balls of `frame`, which is `dt` seconds after the last.
    void add(const Frame& frame, double dt);

    /// The marks, oldest first.
    const std::deque<Mark>& marks() const { return marks_; }

    /// Dots for the newest `count` marks, joined by a faint line. `scale` is
    /// one pixel in units, so that the dots stay small in a close-up.
    void paint(Pen& pen, int count, double scale) const;

private:
    std::deque<Mark> marks_;
    std::vector<drawn::Ball> latest_;
};

} // namespace paddleball
