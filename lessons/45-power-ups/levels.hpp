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

// The front is slow going. A ball sent up a shaft does the work from behind.
constexpr const char* shafts = R"(
.XRRRRRRRRRRX.
.XOOOOOOOOOOX.
.XGGGGGGGGGGX.
.XYYYYYYYYYYX.
.X2222222222X.)";

// The steel sends a careless shot straight back, and keeps a good one in.
constexpr const char* gates = R"(
..R...RR...R..
.ROR.ROOR.ROR.
GO3OGO33OGO3OG
.YGY.YGGY.YGY.
..Y...YY...Y..



XX...X..X...XX)";

// There are two ways in: through the door, or over the top.
constexpr const char* vault = R"(
..X........X..
..XRRRRRRRRX..
..XOOOOOOOOX..
..XGGGGGGGGX..
..XYYYYYYYYX..
..XX222222XX..)";

// The finale is short and open, because the player must clear it twice.
constexpr const char* invader = R"(
...R......R...
....R....R....
...OOOOOOOO...
..GG3GGGG3GG..
.GGGGGGGGGGGG.
.Y.YYYYYYYY.Y.
.Y.Y......Y.Y.
....22..22....)";

// The levels to play, in order. A file from --level replaces the built-in ones.
inline std::vector<pb::Level> load_levels(const pb::Setup& setup) {
    if (!setup.level_file.empty()) {
        return {pb::load_level(setup.level_file)};
    }
    return {pb::parse_level(classic), pb::parse_level(pyramid),
            pb::parse_level(shafts),  pb::parse_level(gates),
            pb::parse_level(vault),   pb::parse_level(invader)};
}
