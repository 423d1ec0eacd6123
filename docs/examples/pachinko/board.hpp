// The pins, the bumpers, the ring and the pockets.
#pragma once

#include "../tabletop.hpp"

namespace pachinko {

inline constexpr double left_edge = 40;
inline constexpr double right_edge = 760;
inline constexpr double chute_y = 78;
inline constexpr double pockets_top = 515;

inline constexpr int pocket_count = 9;
inline constexpr double pocket_width = (right_edge - left_edge) / pocket_count;

// The bumpers' kick stops at `max_speed`.
inline constexpr pb::Ball steel_ball{.max_speed = 480,
                                     .radius = 11,
                                     .gravity = {0, 900},
                                     .drag = 0.4,
                                     .bounciness = 0.5,
                                     .mass = 1};

inline pb::Box pocket_box(int pocket) {
    return {{left_edge + pocket_width * (pocket + 0.5), 560},
            {pocket_width / 2, 40}};
}

struct Board {
    pb::World world;
    std::vector<pb::Entity> rails;
    std::vector<pb::Entity> pins;
    pb::Entity chute; // a mere point, which holds the next ball
    pb::Entity ring;  // a sensor, which roams above the pockets
    double ring_velocity = 130;

    // Each pocket is a goal, and its tag is its number from the left.
    Board();

    void step(double dt);
    bool is_bumper(pb::Entity solid) const;
};

} // namespace pachinko
