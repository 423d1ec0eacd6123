// The finished Breakout, played from the first serve to the win.
#include "autopilot.hpp"

#include <checks.hpp>

#include <algorithm>
#include <iostream>
#include <map>

using namespace breakout;

namespace {

constexpr std::uint64_t seeds = 30;

// A ball on the shallowest path allowed needs about 6 seconds to climb the
// court and come back. Much longer, and the player is only a spectator.
constexpr double longest_wait = 20;

// Notices a ball that is going nowhere.
struct Referee {
    double last_touch = 0; // when a brick or the paddle was last involved
    double longest = 0;    // seconds

    void judge(const View& before, const View& now) {
        bool touched = now.score != before.score;
        for (const pb::drawn::Ball& ball : now.balls) {
            touched = touched || ball.position.y > now.paddle.top() - 24;
            const pb::Vec2 v = ball.velocity;
            // Below the paddle's face it is lost, however it flies.
            expect(std::abs(v.y) >= 0.45 * std::abs(v.x) ||
                       ball.position.y > now.paddle.top() - ball.radius,
                   "The ball should never fly flatter than 24 degrees.",
                   "On level ", now.level, " its velocity was ", v, ".");
        }
        last_touch = touched ? now.time : last_touch;
        longest = std::max(longest, now.time - last_touch);
        expect(longest < longest_wait,
               "The ball should never circle out of the player's reach.",
               "On level ", now.level, " it met no brick or paddle for ",
               longest, " seconds.");
    }
};

} // namespace

TEST_CASE("the keys alone can win the whole game, on every seed",
          "[power-ups]") {
    std::map<int, std::vector<double>> seconds; // by level
    double longest = 0;
    pb::Options options;
    for (; options.start.seed <= seeds; ++options.start.seed) {
        Autopilot pilot(options);
        Referee referee;
        double level_start = 0;
        pilot.play_until(3600, [&](const View& before, const View& now) {
            referee.judge(before, now);
            if (now.level != before.level || now.banner) {
                seconds[before.level].push_back(now.time - level_start);
                level_start = now.time;
            }
            return now.banner;
        });
        const View& end = pilot.now();
        expect(end.banner && end.bricks.empty() && end.lives > 0 &&
                   end.level >= 5,
               "The autopilot should clear every level, and win.", "After ",
               end.time, " seconds it was on level ", end.level, " with ",
               end.lives, " lives and ", end.hits_standing(), " hits to go.");
        longest = std::max(longest, referee.longest);
    }
    for (auto& [level, times] : seconds) {
        std::sort(times.begin(), times.end());
        std::cout << say("level ", level, ": median ",
                         std::round(times[times.size() / 2]), " s, longest ",
                         std::round(times.back()), " s\n");
    }
    std::cout << say("longest without a brick or paddle: ", longest, " s\n");
}
