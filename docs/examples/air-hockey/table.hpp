// The rink, the puck and the mallets.
#pragma once

#include "../tabletop.hpp"

namespace hockey {

inline constexpr pb::Box rink{pb::court_center, {360, 225}};
inline constexpr double corner_radius = 80;
inline constexpr double rail_radius = 8;
inline constexpr double goal_half_width = 115;
inline constexpr double puck_radius = 18;
inline constexpr double mallet_radius = 30;

// The sign of x in each player's half, counted from the centre line.
inline constexpr double your_side = -1;
inline constexpr double their_side = 1;

inline pb::Vec2 goal_mouth(double side) {
    return rink.center + pb::Vec2{side * rink.half_extents.x, 0};
}

struct Table {
    pb::World world;
    std::vector<pb::Entity> rails;
    pb::Entity puck;
    pb::Entity your_mallet;
    pb::Entity their_mallet;

    Table();

    // Moves one side's mallet toward `target` during the next step.
    void steer(double side, pb::Vec2 target, double speed, double dt);

    // Slides the puck in from the centre line, for that side to play.
    void give_puck_to(double side);

    double side_of_puck() const;
};

} // namespace hockey
