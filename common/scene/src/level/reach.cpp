#include "level/reach.hpp"

#include <array>

namespace paddleball::detail {

namespace {

enum class Cell { open, solid, reached };

// The level's rows, with an open row above them and another below.
constexpr int rows = level_rows + 2;
using Grid = std::array<std::array<Cell, level_columns>, rows>;

// A ball fits through a gap of one cell, but not between two corners.
void flood(Grid& grid, int row, int column) {
    if (row < 0 || row >= rows || column < 0 || column >= level_columns ||
        grid[row][column] != Cell::open) {
        return;
    }
    grid[row][column] = Cell::reached;
    flood(grid, row - 1, column);
    flood(grid, row + 1, column);
    flood(grid, row, column - 1);
    flood(grid, row, column + 1);
}

} // namespace

std::optional<LevelBrick> first_walled_in(const Level& level) {
    Grid grid{};
    for (const LevelBrick& brick : level.bricks) {
        if (!brick.breakable) {
            grid[brick.row + 1][brick.column] = Cell::solid;
        }
    }
    flood(grid, rows - 1, 0);
    for (const LevelBrick& brick : level.bricks) {
        if (grid[brick.row + 1][brick.column] == Cell::open) {
            return brick;
        }
    }
    return std::nullopt;
}

} // namespace paddleball::detail
