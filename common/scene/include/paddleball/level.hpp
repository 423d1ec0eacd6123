/// @file
/// Breakout levels, typed as a grid of characters.
#pragma once

/// @defgroup scene Scene
/// The two kinds of file: levels, which lay out a wall of bricks, and scenes,
/// which describe a whole World.

#include <string_view>
#include <vector>

namespace paddleball {

/// The width of a level's grid, in bricks.
/// @ingroup scene
inline constexpr int level_columns = 14;

/// The most rows that a level can have.
/// @ingroup scene
inline constexpr int level_rows = 16;

/// One cell of a level that is not empty.
/// @ingroup scene
struct LevelBrick {
    int row = 0;           ///< From 0, at the top.
    int column = 0;        ///< From 0, at the left.
    int hits = 0;          ///< Hits to break it: 1 to 3, or 0 if unbreakable.
    int points = 0;        ///< For each hit: 1, 3, 5 or 7, or 0 if unbreakable.
    bool breakable = true; ///< False for one that is really a wall.

    /// Equality of every field.
    constexpr bool operator==(const LevelBrick&) const = default;
};

/// A wall of bricks. At least one is breakable, and a ball can reach all of
/// those, given room to pass above the grid.
/// @ingroup scene
struct Level {
    std::vector<LevelBrick> bricks; ///< Row by row, from left to right.

    /// True if both have the same bricks.
    bool operator==(const Level&) const = default;
};

/// Reads a level from its text. `name` stands for the file in an error.
///
/// ```cpp
/// pb::Level level = pb::parse_level(R"(
/// ..RROOGGYY..   // one hit each, worth 7, 5, 3 and 1
/// ..2233..XX..   // two hits, three hits and unbreakable
/// )");
/// ```
/// @throws std::runtime_error with the message `name:line:column: problem`.
/// @ingroup scene
Level parse_level(std::string_view text, std::string_view name = "level");

/// Reads the level file at `path`.
/// @throws std::runtime_error as parse_level() does, or if it cannot be read.
/// @ingroup scene
Level load_level(std::string_view path);

} // namespace paddleball
