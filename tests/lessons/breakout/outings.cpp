#include "outings.hpp"

inline namespace paddleball_checks {

namespace breakout {

Views catch_pickup(std::string_view name, double seconds, From from) {
    bool seen = false;
    for (std::uint64_t seed = 1; seed <= (seen ? 400 : 60); ++seed) {
        pb::Options options = shot_over_the_wall(seed);
        options.start.staged = from == From::above;
        Autopilot pilot(options);
        pilot.chase(name);
        const auto lost = [&] {
            return pilot.now().lives < pilot.before().lives;
        };
        pilot.play_until(10, [&](const View&, const View& now) {
            for (const pb::drawn::Pickup& pickup : now.pickups) {
                seen = seen || pickup.name == name;
            }
            return lost() || !pilot.caught().empty();
        });
        if (lost() || pilot.caught() != name) {
            continue;
        }
        pilot.chase("");
        Views views{pilot.before(), pilot.now()};
        const bool disturbed =
            pilot.play_until(seconds, [&](const View&, const View& now) {
                views.push_back(now);
                return lost() || !pilot.caught().empty();
            });
        if (!disturbed) {
            return views;
        }
    }
    fail(say("Some bricks should drop a pickup called \"", name,
             "\", which vanishes when the paddle catches it."),
         seen ? "It fell, but in 400 games the paddle never caught it cleanly."
              : "None fell in 60 games.");
}

Views tour_levels(std::size_t enough) {
    Views longest;
    pb::Options options;
    for (; options.start.seed <= 3 && longest.size() < enough;
         ++options.start.seed) {
        Autopilot pilot(options);
        Views levels{pilot.now()};
        const auto moved_on = [](const View& before, const View& after) {
            return after.level > before.level;
        };
        while (levels.size() < enough && pilot.play_until(600, moved_on)) {
            levels.push_back(pilot.now());
        }
        if (levels.size() > longest.size()) {
            longest = levels;
        }
    }
    return longest;
}

} // namespace breakout

} // namespace paddleball_checks
