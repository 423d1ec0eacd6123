// A solid is whatever a game draws as a paddle, a wall or a brick.
#pragma once

#include "any_game.hpp"

#include <algorithm>

inline namespace paddleball_checks {

struct Solid {
    pb::Box box;
    const char* kind = "";
    int hits_left = 0; // A ball that damages a brick has not missed it.

    bool operator==(const Solid& other) const {
        return box == other.box && hits_left == other.hits_left;
    }
};

inline std::vector<Solid> solids_in(const pb::Frame& frame) {
    std::vector<Solid> solids;
    for (const auto& paddle : frame.all<pb::drawn::Paddle>()) {
        solids.push_back({paddle.box, "paddle"});
    }
    for (const auto& wall : frame.all<pb::drawn::Wall>()) {
        solids.push_back({wall.box, "wall"});
    }
    for (const auto& brick : frame.all<pb::drawn::Brick>()) {
        solids.push_back({brick.box, "brick", brick.hits_left});
    }
    return solids;
}

// The ball is taken to be round, so that one at a corner is not in the box.
inline bool is_in(const pb::drawn::Ball& ball, const pb::Box& box) {
    const pb::Vec2 apart = ball.position - box.center;
    const double x = std::max(std::abs(apart.x) - box.half_extents.x, 0.0);
    const double y = std::max(std::abs(apart.y) - box.half_extents.y, 0.0);
    return std::sqrt(x * x + y * y) < ball.radius - 1;
}

// Shots from all round at a staged game's first few solids, each `frames` long
// and due to arrive half way through. Then come games of random play.
inline std::vector<pb::Options> trials(double speed, double fps, int frames) {
    const Playing start(fired_from(pb::court_center, {0, 300}, fps, 0));
    const std::vector<Solid> solids = solids_in(start.now().frame);
    const auto is_clear = [&](pb::Vec2 at) {
        return is_in({at, {}, 2, {}}, {pb::court_center, {380, 280}}) &&
               std::none_of(solids.begin(), solids.end(), [&](const Solid& s) {
                   return is_in({at, {}, 24, {}}, s.box);
               });
    };
    std::vector<pb::Options> all;
    pb::Random random;
    for (std::size_t i = 0; i < 60 * solids.size() && i < 480; ++i) {
        const pb::Box& box = solids[i / 60].box;
        const pb::Vec2 target{random.between(box.left(), box.right()),
                              random.between(box.top(), box.bottom())};
        const pb::Vec2 way{random.between(-1, 1), random.between(-1, 1)};
        const pb::Vec2 velocity = way * (speed / way.length());
        const pb::Vec2 from =
            target - velocity * (random.between(0.35, 0.6) * frames / fps);
        if (is_clear(from)) {
            all.push_back(fired_from(from, velocity, fps, frames));
        }
    }
    const std::vector<pb::Options> played = random_games();
    all.insert(all.end(), played.begin(), played.end());
    return all;
}

} // namespace paddleball_checks
