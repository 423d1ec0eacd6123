// Pickups, and what each gives. They are found by the names they are drawn
// with, in whichever game first drops one.
#include "breakout/outings.hpp"

#include <checks.hpp>

using namespace breakout;

TEST_CASE("catching \"life\" gives one life", "[pickups]") {
    const Views views = catch_pickup("life", 0.5);
    expect(views.back().lives == views[0].lives + 1,
           "A caught life should add exactly one.", "The lives went from ",
           views[0].lives, " to ", views.back().lives, ".");
}

TEST_CASE("a pickup falls, and is gone if missed", "[pickups]") {
    int fallen = 0;
    for (std::uint64_t seed = 1; seed <= 60 && fallen == 0; ++seed) {
        const Views views =
            watch(shot_over_the_wall(seed), 5, holding(pb::Action::right));
        for (const View& view : views) {
            for (const pb::drawn::Pickup& pickup : view.pickups) {
                fallen += pickup.box.top() > 580 ? 1 : 0;
                expect(pickup.box.top() < 650,
                       "A pickup that has left the court should be removed.",
                       "One was still drawn at ", pickup.box.center, ".");
            }
        }
    }
    expect(fallen > 0, "A pickup that is not caught should fall past.",
           "None did, in 60 games.");
}

TEST_CASE("\"wide\" widens the paddle for 15 seconds", "[wide-paddle]") {
    const Views views = catch_pickup("wide", 16);
    const double usual = views[0].width();
    for (const std::size_t frame : {60, 13 * 60}) {
        expect(views[frame].width() > usual + 8,
               "The paddle should be wider for 15 seconds.", "It was ", usual,
               " wide, and ", views[frame].width(), " after ",
               views[frame].time - views[0].time, " seconds.");
    }
    expect(about(views.back().width(), usual),
           "Afterwards the paddle should be as wide as it was before.",
           "It was ", usual, " wide, and ended ", views.back().width(), ".");
}

TEST_CASE("\"slow\" slows the ball", "[slow-ball]") {
    const Views views = catch_pickup("slow", 0.5);
    expect(views.back().speed() < 0.8 * views[0].speed() &&
               views.back().speed() > 100,
           "The ball should slow down, and stay slow for a while.",
           "Its speed went from ", views[0].speed(), " to ",
           views.back().speed(), ".");
}

TEST_CASE("\"sticky\" holds the ball until it is served", "[sticky-paddle]") {
    const Views views = catch_pickup("sticky", 6, From::below);
    const std::size_t stuck =
        first_change(views, [](const View& before, const View& now) {
            return before.speed() > 0 && now.speed() == 0;
        });
    expect(stuck > 0, "A sticky paddle should catch the ball.",
           "The ball bounced off it as usual.");
    std::size_t i = stuck;
    for (; i + 1 < views.size() && views[i].speed() == 0; ++i) {
        expect(about(depth_in(views[i].ball(), views[i].paddle), 0, 2),
               "A caught ball should stay on the paddle.", "It was at ",
               views[i].ball().position, ".");
    }
    const double arrived = views[stuck - 1].speed();
    expect(views[i].ball().velocity.y < 0 &&
               about(views[i].speed(), arrived + 4, 4.5),
           "Space should send it up again, as fast as it came.", "It came at ",
           arrived, " and left with velocity ", views[i].ball().velocity, ".");
}

TEST_CASE("\"multi\" adds two balls, each going its own way", "[power-ups]") {
    const Views views = catch_pickup("multi", 0.1);
    const auto& balls = views.back().balls;
    expect(balls.size() == 3, "One ball should become three.", "There were ",
           static_cast<double>(balls.size()), ".");
    for (std::size_t i = 0; i < 3; ++i) {
        expect(!about(balls[i].position, balls[(i + 1) % 3].position, 1),
               "The three balls should part.", "Two were at ",
               balls[i].position, ".");
    }
}

TEST_CASE("only the last ball costs a life", "[power-ups]") {
    int dropped = 0;
    for (std::uint64_t seed = 1; seed <= 60 && dropped < 2; ++seed) {
        Autopilot pilot(shot_over_the_wall(seed));
        pilot.chase("multi");
        pilot.play_until(25, [&](const View& before, const View& now) {
            const bool spare = before.balls.size() > 2;
            dropped += spare && now.balls.size() < before.balls.size() ? 1 : 0;
            expect(!spare || now.lives >= before.lives,
                   "Losing one of several balls should cost nothing.",
                   "It cost a life.");
            return now.level != before.level;
        });
    }
    expect(dropped >= 2, "A spare ball that falls should leave the game.",
           "None did, in 60 games.");
}
