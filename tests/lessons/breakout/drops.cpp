#include "drops.hpp"

#include <course.hpp>

#include <algorithm>

inline namespace paddleball_checks {

namespace breakout {

std::vector<Prize> prizes_so_far() {
    std::vector<Prize> prizes{{"life", reached("wide-paddle") ? 0.01 : 0.05}};
    const auto add = [&](std::string_view lesson, const Prize& prize) {
        if (reached(lesson)) {
            prizes.push_back(prize);
        }
    };
    add("wide-paddle", {"wide", 0.04});
    add("slow-ball", {"slow", 0.03});
    add("sticky-paddle", {"sticky", 0.03});
    add("power-ups", {"multi", 0.04});
    return prizes;
}

pb::Options Drop::options(std::uint64_t seed) const {
    const double way = vy > 0 ? 1 : -1;
    const double gain = x == 400 ? 2 : 1;
    pb::Options staged =
        shot({x, 406 + 18.001 * way}, {0, gain * way - vy}, level);
    staged.start.seed = seed;
    staged.fps = fps;
    return staged;
}

Playing dropping(std::vector<std::string> names, const Drop& drop) {
    // Enough that a right game is unlucky less than once in 100,000 times.
    const int games = names.size() == 1 ? 1500 : 10000;
    std::sort(names.begin(), names.end());
    for (int seed = 1; seed <= games; ++seed) {
        Playing game(drop.options(seed));
        std::vector<std::string> falling;
        for (const auto& pickup : game.step().frame.all<pb::drawn::Pickup>()) {
            falling.push_back(pickup.name);
        }
        std::sort(falling.begin(), falling.end());
        if (falling == names) {
            return game;
        }
    }
    fail(say("A broken brick should sometimes drop a pickup, drawn with "
             "canvas.pickup and the name \"",
             names.front(), "\"",
             names.size() == 1
                 ? "."
                 : ", just as its neighbour drops a \"" + names.back() + "\"."),
         say("It did not with any seed from 1 to ", games, "."));
}

View wait_for_catch(Playing& game) {
    View now(game.now());
    while (!now.pickups.empty()) {
        expect(now.time < 1.1,
               "The paddle should catch a pickup that meets it.",
               "It was still drawn, at ", now.pickups[0].box.center, ".");
        now = View(game.step());
    }
    return now;
}

Playing having_caught(std::vector<std::string> names, const Drop& drop) {
    Playing game = dropping(std::move(names), drop);
    wait_for_catch(game);
    return game;
}

} // namespace breakout

} // namespace paddleball_checks
