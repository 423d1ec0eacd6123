// Where things stand on the table of Part 7.
#pragma once

#include "round.hpp"

inline namespace paddleball_checks {

namespace table {

inline const std::vector<Vec2> axes{{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
inline const std::vector<Vec2> pegs{{320, 330}, {480, 330}};
inline const std::vector<pb::Box> bricks{{{140, 300}, {40, 16}},
                                         {{660, 300}, {40, 16}}};

struct Line {
    Vec2 from;
    Vec2 to;
    Vec2 normal;

    Vec2 at(double share) const { return from + (to - from) * share; }
};

inline const std::vector<Line> cushions{{{0, 120}, {160, 0}, {0.6, 0.8}},
                                        {{800, 120}, {640, 0}, {-0.6, 0.8}}};
inline const std::vector<Line> ramps{{{120, 420}, {240, 510}, {0.6, -0.8}},
                                     {{680, 420}, {560, 510}, {-0.6, -0.8}}};

// Each face of each brick, `share` of the way from its middle to each end.
inline void expect_brick_faces(double share) {
    for (const pb::Box& brick : bricks) {
        for (const Vec2 normal : axes) {
            for (const double side : {-share, share}) {
                const Vec2 to = normal + Vec2{normal.y, normal.x} * side;
                const Vec2 offset{to.x * brick.half_extents.x,
                                  to.y * brick.half_extents.y};
                expect_mirror({"a brick", brick.center + offset, normal},
                              side * 40);
            }
        }
    }
}

} // namespace table

} // namespace paddleball_checks
