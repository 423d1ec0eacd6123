#pragma once

#include <paddleball/core.hpp>
#include <paddleball/level.hpp>

#include <vector>

constexpr const char* classic = R"(
RRRRRRRRRRRRRR
RRRRRRRRRRRRRR
OOOOOOOOOOOOOO
OOOOOOOOOOOOOO
GGGGGGGGGGGGGG
GGGGGGGGGGGGGG
YYYYYYYYYYYYYY
YYYYYYYYYYYYYY)";

constexpr const char* pyramid = R"(
......22......
.....RRRR.....
....OOOOOO....
...GGG22GGG...
..GGGGGGGGGG..
.YYYYYYYYYYYY.)";

// The levels to play, in order. A file from --level replaces the built-in ones.
inline std::vector<pb::Level> load_levels(const pb::Setup& setup) {
    if (!setup.level_file.empty()) {
        return {pb::load_level(setup.level_file)};
    }
    return {pb::parse_level(classic), pb::parse_level(pyramid)};
}
