// The runs over which two games are compared: the short ones first.
#pragma once

#include "moody_player.hpp"

#include <array>
#include <fstream>

namespace spectator {

struct Outing {
    pb::Setup setup;
    double fps = 60;
    double seconds = 0;
    Style style;
};

using Outings = std::vector<Outing>;

// Everything in a frame that a ball can hit. A paddle is listed many times, or
// among so many bricks it would seldom be picked.
inline std::vector<pb::Box> solids_of(const pb::Frame& frame) {
    std::vector<pb::Box> solids;
    for (const auto& paddle : frame.all<pb::drawn::Paddle>()) {
        solids.insert(solids.end(), 1 + frame.items.size() / 4, paddle.box);
    }
    for (const auto& brick : frame.all<pb::drawn::Brick>()) {
        solids.push_back(brick.box);
    }
    for (const auto& wall : frame.all<pb::drawn::Wall>()) {
        solids.push_back(wall.box);
    }
    return solids;
}

inline bool is_clear(pb::Vec2 at, const std::vector<pb::Box>& solids) {
    bool clear = std::abs(at.x - 400) < 391 && std::abs(at.y - 300) < 291;
    for (const pb::Box& box : solids) {
        clear = clear && (at.x < box.left() - 9 || at.x > box.right() + 9 ||
                          at.y < box.top() - 9 || at.y > box.bottom() + 9);
    }
    return clear;
}

// From open space, at a solid or at the court's edge. A third of the shots are
// straight or diagonal, and dead on a corner, a seam or a middle.
inline pb::Setup staged_shot(const std::vector<pb::Box>& solids,
                             pb::Random& random) {
    const int count = static_cast<int>(solids.size());
    const bool exact = random.chance(1.0 / 3);
    const auto any = [&] {
        return exact ? random.below(3) - 1 : random.between(-1, 1);
    };
    while (true) {
        pb::Box box{pb::court_center, pb::court_center - pb::Vec2{8, 8}};
        if (count > 0 && random.chance(0.7)) {
            box = solids[random.below(count)];
            box.half_extents += pb::Vec2{8, 8} * random.below(2);
        }
        const pb::Vec2 target{box.center.x + any() * box.half_extents.x,
                              box.center.y + any() * box.half_extents.y};
        const pb::Vec2 way{any(), any()};
        const pb::Vec2 start = target - way * (20 + random.below(130));
        const int speed = 60 + random.below(random.chance(0.1) ? 6000 : 750);
        if (way.length() > 0.1 && is_clear(start, solids)) {
            return {random.next() % 1000, start, way * speed, true};
        }
    }
}

// A level that is soon cleared, with each kind of cell.
inline std::string_view small_level() {
    constexpr const char* name = "small.txt";
    std::ofstream(name) << "X............X\n\n\n\n\n...RRO23OYG...\n";
    return name;
}

// A level that is close to the paddle, and so rains pickups.
inline std::string_view low_level() {
    constexpr const char* name = "low.txt";
    std::ofstream file(name);
    for (int row = 0; row < 16; ++row) {
        file << (row < 10 ? ".\n" : "YYYYYYYYYYYYYY\n");
    }
    return name;
}

// `start` is the game's first frame.
inline Outings outings_for(const pb::Frame& start, bool takes_levels) {
    constexpr std::array rates{60.0, 30.0, 144.0, 20.0, 10.0, 30.0, 47.0};
    const std::vector<pb::Box> solids = solids_of(start);
    pb::Random random(2024);
    Outings outings;
    const auto add = [&](int count, double seconds, bool staged,
                         std::string_view level) {
        for (int i = 0; i < count; ++i) {
            pb::Setup setup{.seed = random.next() % 1000};
            setup = staged ? staged_shot(solids, random) : setup;
            setup.level_file = level;
            const Style style{i % 4 == 0 ? 0.3 : 1 - 0.1 * (i % 3), i % 5 > 2,
                              i % 8 != 7, i % 2 == 1};
            outings.push_back({setup, rates[i % rates.size()], seconds, style});
        }
    };
    add(400, 0.7, true, "");
    add(16, 45, false, "");
    if (takes_levels) {
        add(6, 90, false, small_level());
        add(20, 45, false, low_level());
    }
    // A game that is left alone, one that is lost often, and two that go well.
    outings.push_back({{}, 10, 1200, {.care = 0, .serves = false}});
    outings.push_back({{}, 20, 600, {.care = 0.2}});
    outings.push_back({{}, 30, 600, {.care = 0.98, .greedy = true}});
    outings.push_back({{}, 20, 1200, {.mouse = true, .greedy = true}});
    return outings;
}

} // namespace spectator
