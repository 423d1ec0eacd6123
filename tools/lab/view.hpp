// Which part of a scene is on the screen.
#pragma once

#include <paddleball/physics/world.hpp>

namespace paddleball::lab {

// Turns a scene's units into those of the 800 by 600 court.
class View {
public:
    View(Vec2 center, double width);

    // Shows every entity as it starts, and all of each paddle's travel.
    static View fitting(const World& world);

    double scale() const { return scale_; }
    Vec2 place(Vec2 point) const;
    Vec2 point_at(Vec2 place) const; // The other way.

    // The part of the box that is in sight, if any, and at least a pixel thick.
    std::optional<Box> place(const Box& box) const;

private:
    Vec2 center_;
    double scale_;
};

} // namespace paddleball::lab
