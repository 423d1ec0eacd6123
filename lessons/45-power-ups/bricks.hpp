#pragma once

#include "court.hpp"

#include <paddleball/level.hpp>

// A brick's place. The gap above row 0 is for a ball that breaks through.
inline pb::Box cell_box(int row, int column) {
    constexpr pb::Vec2 first{62, 106};
    constexpr pb::Vec2 size{52, 20};
    return {first + pb::Vec2{column * size.x, row * size.y}, size / 2};
}

// To the world, a brick that never breaks is just one more wall.
inline void add_bricks(pb::World& world, const pb::Level& layout) {
    for (const pb::LevelBrick& cell : layout.bricks) {
        const pb::Box box = cell_box(cell.row, cell.column);
        if (cell.breakable) {
            world.add_brick(box, {.hits = cell.hits, .points = cell.points});
        } else {
            world.add_wall(box);
        }
    }
}

inline pb::Color color_of(const pb::Brick& brick) {
    if (brick.hits > 1) {
        return brick.hits == 2 ? pb::palette::purple : pb::palette::blue;
    }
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
