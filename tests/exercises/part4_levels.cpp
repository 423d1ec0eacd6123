// The checks of the exercises from levels to power-ups.
#include "breakout/outings.hpp"

#include <checks.hpp>

#include <algorithm>

using namespace breakout;

namespace {

bool has_brick(const View& view, pb::Vec2 center, int hits) {
    return std::any_of(view.bricks.begin(), view.bricks.end(), [&](auto& b) {
        return about(b.box.center, center) && b.hits == hits;
    });
}

// True while a ball in the steel room has only been mirrored.
bool is_true(const View& view) {
    return about(std::abs(view.ball().velocity.x), 384);
}

} // namespace

TEST_CASE("a tough brick pays when it breaks", "[exercise-pay-on-break]") {
    // Onto a G, a 2 and a 3, again and again.
    for (const pb::Vec2 x_and_worth :
         {pb::Vec2{166, 3}, {478, 14}, {582, 21}}) {
        for (const View& view :
             watch(shot({x_and_worth.x, 60}, {0, 400}, "every-kind"), 0.6)) {
            const double wanted = view.bricks.size() < 7 ? x_and_worth.y : 0;
            expect(
                view.score == wanted,
                "A brick should pay for all its hits, but only as it breaks.",
                "The score was ", view.score, " instead of ", wanted, ".");
        }
    }
}

TEST_CASE("a cleared wall pays 50 a life", "[exercise-clear-bonus]") {
    Autopilot pilot(shot({374, 300}, {0, -400}, "two-bricks"));
    int wanted = 0;
    for (int wall = 0; wall < 2; ++wall) {
        pilot.clear_wall();
        wanted += 14 + 50 * pilot.now().lives;
        const int best = pilot.game().now().counter("best");
        expect(pilot.now().score == wanted && best == wanted,
               say("The score and the best should both be ", wanted, "."),
               "They were ", pilot.now().score, " and ", best, ".");
    }
}

TEST_CASE("there is a seventh level", "[exercise-seventh-level]") {
    const Views levels = tour_levels(7);
    expect(levels.size() == 7, "A good player should reach a seventh level.",
           "In three games the furthest was ", levels.back().level, ".");
    for (const View& level : levels) {
        expect(level.hits_standing() <= 112,
               "A level should take 112 hits at most.", "Level ", level.level,
               " takes ", level.hits_standing(), ".");
        for (const pb::drawn::Brick& brick : level.bricks) {
            const pb::Vec2 at = brick.box.center;
            expect(has_brick(level, {800 - at.x, at.y}, brick.hits),
                   "Each level's halves should mirror each other.", "On level ",
                   level.level, " the brick at ", at, " has no twin.");
        }
    }
}

TEST_CASE("patience lasts two seconds", "[exercise-idle-timer]") {
    const Views views = watch(trapped({384, 208}), 2.5);
    expect(is_true(views[118]),
           "Bounces in the first 2 seconds should be mirrors.",
           "The velocity became ", views[118].ball().velocity, ".");
    expect(!is_true(views.back()),
           "A bounce after 2 idle seconds should be nudged.",
           "The ball kept to its loop.");
}

TEST_CASE("pickups gather speed", "[exercise-heavy-pickups]") {
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        const Views views = watch(shot_over_the_wall(seed), 4);
        const std::size_t drop = first_change(
            views, [](auto&, auto& now) { return !now.pickups.empty(); });
        if (drop == 0 || drop + 60 >= views.size() ||
            views[drop + 60].pickups.empty()) {
            continue;
        }
        for (const std::size_t frames : {30, 60}) {
            const double time = views[frames].time;
            const double fall = views[drop + frames].pickups.at(0).box.top() -
                                views[drop].pickups.at(0).box.top();
            expect(about(fall, 100 * time * time, 8 * time),
                   say("A pickup should fall about ", 100 * time * time,
                       " units in ", time, " s."),
                   "It fell ", fall, ".");
        }
        return;
    }
    fail("Some bricks should drop a pickup.", "None did, in 60 games.");
}

TEST_CASE("\"narrow\" lasts 10 seconds", "[exercise-narrow-paddle]") {
    const Views views = catch_pickup("narrow", 11);
    for (const std::size_t second : {1, 8, 11}) {
        const double lost = views[0].width() - views[60 * second].width();
        expect(about(lost, second < 10 ? 24 : 0),
               "The paddle should be 24 narrower, for 10 seconds.", "After ",
               static_cast<double>(second), " it was ", lost, " narrower.");
    }
}

TEST_CASE("\"slow\" takes off 150, down to 260", "[exercise-gentle-slow]") {
    for (const From from : {From::above, From::below}) {
        const Views views = catch_pickup("slow", 0.1, from);
        const double wanted = std::max(views[0].speed() - 150, 260.0);
        expect(about(views[1].speed(), wanted, 15),
               say("From ", views[0].speed(), " the ball should slow to ",
                   wanted, "."),
               "Its speed became ", views[1].speed(), ".");
    }
}

TEST_CASE("a caught ball leaves after 2 seconds", "[exercise-short-hold]") {
    expect(watch(pb::Options(), 5).back().speed() == 0,
           "A new ball should wait for Space.", "It left by itself.");
    pb::Options options;
    for (; options.start.seed <= 60; ++options.start.seed) {
        Autopilot pilot(options);
        pilot.chase("sticky");
        if (pilot.play_until(30, [](auto& before, auto& now) {
                return now.lives == before.lives && before.speed() > 0 &&
                       now.speed() == 0;
            })) {
            const Views views = watch(pilot.game(), 2.1);
            expect(views[114].speed() == 0 && views.back().speed() > 0,
                   "A caught ball should leave after 2 seconds.",
                   views.back().speed() > 0 ? "It left sooner." : "It stayed.");
            return;
        }
    }
    fail("A sticky paddle should catch the ball.", "It never did.");
}

TEST_CASE("three balls score triple", "[exercise-juggler]") {
    const Views views = catch_pickup("multi", 2);
    int hits = 0;
    for (std::size_t i = 2; i < views.size() && views[i].balls.size() == 3;
         ++i) {
        int worth = 0;
        for (const pb::drawn::Brick& brick : views[i - 1].bricks) {
            if (!has_brick(views[i], brick.box.center, brick.hits)) {
                worth +=
                    7 - 2 * static_cast<int>((brick.box.center.y - 96) / 40);
                ++hits;
            }
        }
        const int gained = views[i].score - views[i - 1].score;
        expect(gained == 3 * worth,
               "With three balls a brick should pay triple.", "Bricks worth ",
               worth, " paid ", gained, ".");
    }
    expect(hits > 0, "Three balls should soon hit a brick.", "None did.");
}
