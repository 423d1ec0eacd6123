#include "fuzz.hpp"

#include <paddleball/level.hpp>

#include <stdexcept>

void try_input(std::string_view bytes) {
    using namespace paddleball;
    try {
        const Level level = parse_level(bytes, "file");
        require(!level.bricks.empty());
        for (const LevelBrick& brick : level.bricks) {
            require(brick.row >= 0 && brick.row < level_rows);
            require(brick.column >= 0 && brick.column < level_columns);
        }
    } catch (const std::runtime_error& error) {
        require(std::string_view(error.what()).starts_with("file:"));
    }
}
