// The checks of the exercises from breakout to serve-and-lives.
#include "breakout/autopilot.hpp"

#include <checks.hpp>

#include <algorithm>

using namespace breakout;

namespace {

// Straight up and down the middle, where the paddle returns it unaided.
constexpr const char* rally = "--ball 400,500,0,-300 --frames 3000";

Views views_of(const Replay& replay) {
    return {replay.begin(), replay.end()};
}

// The highest note of each frame in which a brick was hit.
std::vector<double> brick_notes(std::string_view flags) {
    const Replay replay = play(flags);
    std::vector<double> notes;
    for (std::size_t i = 1; i < replay.size(); ++i) {
        if (replay[i].counter("score") > replay[i - 1].counter("score")) {
            notes.push_back(0);
            for (const pb::Sound& sound : replay[i].sounds) {
                notes.back() = std::max(notes.back(), sound.pitch);
            }
        }
    }
    expect(notes.size() >= 4, "This ball should hit bricks four times or more.",
           "It hit them ", static_cast<double>(notes.size()), " times.");
    return notes;
}

} // namespace

TEST_CASE("a run of bricks plays a rising scale", "[exercise-brick-scale]") {
    const auto run = brick_notes("--ball 100,60,400,-300 --frames 90");
    for (std::size_t i = 1; i < 4; ++i) {
        expect(run[i] > run[i - 1], "Each brick should sound higher.", "After ",
               run[i - 1], " hertz came ", run[i], ".");
    }
    const auto returns = brick_notes("--ball 400,500,0,-600 --frames 300");
    expect(about(returns[3], returns[0]),
           "After a return the scale should start again.", "It began at ",
           returns[0], " hertz, and later at ", returns[3], ".");
}

TEST_CASE("up doubles the speed of the keys", "[exercise-sprint]") {
    for (const std::string key : {"left-up", "right-up", "serve"}) {
        const View end(play("--frames 6 --press right --press " + key).back());
        const double speed = (end.paddle.center.x - 400) * 10;
        expect(about(speed, key == "serve" ? 640 : 1280, 1),
               "The paddle should move at 1280 with W or Up, and else at 640.",
               "It moved at ", speed, ".");
    }
}

TEST_CASE("the 4th and 12th returns add 60", "[exercise-change-gear]") {
    const Views views = views_of(play(rally));
    int count = 0;
    for (std::size_t i = 1; i + 3 < views.size() && count < 13; ++i) {
        if (returned(views[i - 1], views[i])) {
            ++count;
            const double gain = views[i + 3].speed() - views[i - 1].speed();
            expect(about(gain, count == 4 || count == 12 ? 64 : 4),
                   "The 4th and 12th returns should add 64, and the others 4.",
                   "Return ", count, " added ", gain, ".");
        }
    }
    expect(count == 13, "This rally should last.", "It had ", count,
           " returns.");
}

TEST_CASE("five returns restore the paddle", "[exercise-earn-it-back]") {
    const Views views = views_of(play(rally));
    const std::size_t shrank = first_change(views, [](auto& before, auto& now) {
        return now.width() < before.width();
    });
    const std::size_t grew = first_change(views, [](auto& before, auto& now) {
        return now.width() > before.width();
    });
    expect(shrank > 0 && grew > shrank,
           "The paddle should shrink, and later grow back.",
           shrank > 0 ? "It stayed small." : "It never shrank.");
    int count = 0;
    for (std::size_t i = shrank; i <= grew; ++i) {
        count += returned(views[i - 1], views[i]) ? 1 : 0;
    }
    expect(count == 5, "It should take five returns.", "It took ", count, ".");
}

TEST_CASE("the second wall pays double", "[exercise-double-wall]") {
    Autopilot pilot({});
    for (const int wanted : {448, 1344}) {
        pilot.clear_wall();
        expect(pilot.now().score == wanted,
               say("After this wall the score should be ", wanted, "."),
               "It was ", pilot.now().score, ".");
    }
}

TEST_CASE("each hundred points earn a life", "[exercise-bonus-life]") {
    Autopilot pilot(shot_over_the_wall());
    const bool done = pilot.play_until(600, [](auto& before, auto& now) {
        const int earned = now.score / 100 - before.score / 100;
        expect(std::max(now.lives - before.lives, 0) == earned,
               "A life should come with each hundred, and only then.",
               "As the score went from ", before.score, " to ", now.score,
               ", the lives went from ", before.lives, " to ", now.lives, ".");
        return now.score >= 400;
    });
    expect(done, "A good player should reach 400.", "The score stopped at ",
           pilot.now().score, ".");
}
