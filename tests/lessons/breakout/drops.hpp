// Stages a pickup, whatever the order in which a game draws its random numbers.
//
// A ball breaks a brick in the first frame, and seeds are tried until that
// drops what is wanted. It lands on the paddle 0.92 seconds later.
#pragma once

#include "view.hpp"

inline namespace paddleball_checks {

namespace breakout {

struct Prize {
    std::string name;
    double chance = 0;
};

// The pickups that the game should have by now.
std::vector<Prize> prizes_so_far();

struct Drop {
    // What becomes of the ball afterwards: 2 leaves it hanging under the
    // brick, 80 brings it to the paddle after 1.5 seconds, and a negative
    // velocity sends it up from on top of the brick.
    double vy = 2;
    double fps = 60;
    double x = 374; // at 400 it breaks two bricks, on their seam
    std::string_view level = "ledge";

    pb::Options options(std::uint64_t seed) const;
};

// A game, one frame old, in which these are falling and no others.
Playing dropping(std::vector<std::string> names, const Drop& drop = {});

// Leaves the keys alone until the paddle has caught them. Gives that frame.
View wait_for_catch(Playing& game);

// The two together.
Playing having_caught(std::vector<std::string> names, const Drop& drop = {});

} // namespace breakout

} // namespace paddleball_checks
