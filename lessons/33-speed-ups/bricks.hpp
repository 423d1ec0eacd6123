#pragma once

#include "court.hpp"

// A brick's place. The gap above row 0 is for a ball that breaks through.
inline pb::Box cell_box(int row, int column) {
    constexpr pb::Vec2 first{62, 106};
    constexpr pb::Vec2 size{52, 20};
    return {first + pb::Vec2{column * size.x, row * size.y}, size / 2};
}

// The classic wall: from the top, two rows each worth 7, 5, 3 and 1.
inline void add_bricks(pb::World& world) {
    for (int row = 0; row < 8; ++row) {
        const pb::Brick brick{.points = 7 - 2 * (row / 2)};
        for (int column = 0; column < 14; ++column) {
            world.add_brick(cell_box(row, column), brick);
        }
    }
}

inline pb::Color color_of(const pb::Brick& brick) {
    switch (brick.points) {
    case 1:
        return pb::palette::yellow;
    case 3:
        return pb::palette::green;
    case 5:
        return pb::palette::orange;
    default:
        return pb::palette::red;
    }
}
