// The work that a frame takes, and the finished game: count-tests to ricochet.
#include "round.hpp"

#include <set>

using namespace table;

namespace {

std::vector<Vec2> gold_in(const Moment& moment) {
    std::vector<Vec2> places;
    for (const pb::drawn::Circle& target : targets_in(moment)) {
        if (target.color == pb::palette::yellow) {
            places.push_back(target.center);
        }
    }
    return places;
}

void expect_new_game(const Moment& moment) {
    expect(moment.counter("shots") == 20 && gold_in(moment).size() == 10 &&
               targets_in(moment).size() == 75 && balls_in(moment).empty(),
           "A game should start with 20 shots, no ball and all 75 targets, 10 "
           "of them in pb::palette::yellow.",
           "In frame ", moment.number, " there were ", moment.counter("shots"),
           " shots and ", static_cast<double>(targets_in(moment).size()),
           " targets, ", static_cast<double>(gold_in(moment).size()),
           " of them yellow.");
}

// The rules of the score, in a frame that has fired `fired` shots so far.
bool expect_over(const Moment& now, int fired) {
    const int gold = static_cast<int>(gold_in(now).size());
    expect(now.counter("shots") == 20 - fired,
           "Each shot should use up one of 20, and then no more come.",
           "After ", fired, " the counter said ", now.counter("shots"), ".");
    expect(now.counter("gold") == gold,
           "The counter should give the gold targets that stand.", "It said ",
           now.counter("gold"), " when there were ", gold, ".");
    const bool over = gold == 0 || (fired == 20 && balls_in(now).empty());
    expect(over == now.frame.first<pb::drawn::Banner>().has_value(),
           "There should be a banner just when the gold is gone, or else every "
           "shot is fired and spent.",
           over ? "There was none" : "There was one", " in frame ", now.number,
           ".");
    return over;
}

// Turns to one aim after another and fires, once more than it may, until the
// game is over. False if it ended just as a key went down, which may restart.
bool spray(Playing& playing, pb::Random random) {
    int fired = 0;
    int turns = 0; // steps of turning still to take; to the left if negative
    for (int step = 0; step < 600; ++step) {
        const bool fire = turns == 0 && fired <= 20;
        const Moment& now =
            playing.step(holding(fire        ? pb::Action::serve
                                 : turns < 0 ? pb::Action::left
                                             : pb::Action::right));
        if (fire && now.counter("shots") == 20 && fired > 0) {
            return false;
        }
        fired += fire ? 1 : 0;
        if (expect_over(now, std::min(fired, 20))) {
            return true;
        }
        expect(!(fire && fired > 20 && ball_at(now, muzzle)),
               "There should be no 21st shot.", whereabouts(now));
        turns = fire ? (1 + random.below(6)) * (random.chance(0.5) ? 1 : -1)
                     : turns - (turns > 0 ? 1 : 0) + (turns < 0 ? 1 : 0);
    }
    fail("The game should end.", "It was still going after a minute.");
}

} // namespace

TEST_CASE("the tests in each frame are counted", "[count-tests]") {
    const Moment empty = play("--frames 2").back();
    expect(empty.counter("tests") == 0,
           "With no ball there is nothing to test.", "The counter said ",
           empty.counter("tests"), ".");
    const Replay replay = play(staged({400, 224.1}, {0, -1}, 3));
    expect(replay[1].counter("tests") > 0 &&
               replay[3].counter("tests") == replay[1].counter("tests"),
           "A ball that is about to touch a target should cost some tests, and "
           "the same again in a frame like it: start each frame from 0.",
           "Frames 1 and 3 had ", replay[1].counter("tests"), " and ",
           replay[3].counter("tests"), ".",
           likely(replay[3].counter("tests") > replay[1].counter("tests"),
                  "the count is not set back to 0 as each update begins."));
}

// With a grid, the two frames may have different targets near them.
TEST_CASE("every search is counted", "[count-tests][until-grid]") {
    const Replay replay = play(staged({400, 228.5}, {0, -60}, 5));
    const auto before = replay[4].counter("tests");
    const auto bouncing = replay[5].counter("tests");
    expect(bouncing > before,
           "A frame with a bounce searches twice, so it should count more "
           "tests than the frame before.",
           "They had ", bouncing, " and ", before, ".");
}

TEST_CASE("a ball is tested only against targets near it", "[grid]") {
    for (int x = 180; x < 640; x += 40) {
        for (const double y : {40, 150, 210, 450}) {
            const Moment end = play(staged({1.0 * x, y}, {60, -60}, 1)).back();
            const int most = y == 450 ? 0 : 15;
            expect(
                end.counter("tests") <= most,
                say("A slow ball here should take at most ", most, " tests."),
                "It took ", end.counter("tests"), ".",
                likely(end.counter("tests") >= 75,
                       "every target is still swept. Ask the grid for those "
                       "near the ball's path."));
        }
    }
}

TEST_CASE("no target is missed, whichever cell it is in", "[grid]") {
    // These stand on the lines between cells of 50, or close beside them.
    for (const Vec2 center : {Vec2{200, 150}, Vec2{400, 150}, Vec2{300, 240},
                              Vec2{240, 210}, Vec2{560, 90}}) {
        for (int degrees = 0; degrees < 360; degrees += 45) {
            const Vec2 normal = turned({1, 0}, degrees);
            expect_mirror({"a target", center + normal * 6, normal}, 0, 2);
        }
    }
}

TEST_CASE("the seed picks ten gold targets", "[ricochet]") {
    std::set<std::pair<double, double>> seen;
    for (int seed = 1; seed <= 20; ++seed) {
        const Moment start = play(say("--frames 1 --seed ", seed)).front();
        expect_new_game(start);
        expect(gold_in(start) ==
                   gold_in(play(say("--frames 1 --seed ", seed)).front()),
               "The same seed should pick the same targets.", "It did not.");
        for (const Vec2 place : gold_in(start)) {
            seen.insert({place.x, place.y});
        }
    }
    expect(seen.size() > 55, "Any target should be able to be gold.",
           "In 20 games only ", static_cast<double>(seen.size()),
           " ever were.");
}

TEST_CASE("a game is won or lost, and can be played again", "[ricochet]") {
    std::string won;
    std::string lost;
    for (int seed = 1; seed <= 100 && (won.empty() || lost.empty()); ++seed) {
        Playing playing(say("--fps 10 --seed ", seed));
        const std::vector<Vec2> first = gold_in(playing.now());
        if (spray(playing, pb::Random(seed))) {
            const Moment& end = playing.now();
            (gold_in(end).empty() ? won : lost) =
                end.frame.all<pb::drawn::Banner>().front().title;
            playing.step();
            expect_new_game(playing.step(holding(pb::Action::serve)));
            expect(gold_in(playing.now()) != first,
                   "The next game should have other gold targets.",
                   "It had the same ten.");
        }
    }
    expect(won == "You win" && lost == "Game over",
           "The banner should say \"You win\" or \"Game over\".", "It said \"",
           won, "\" for a win and \"", lost, "\" for a loss.");
}
