// The checks of the exercises in the finished Pong: library to pong.
#include "match.hpp"

namespace {

using pb::Action;

int lead_of_right(const Moment& moment) {
    return moment.score().right - moment.score().left;
}

// The final score of a player who tries only when behind, and who gives up
// altogether on reaching 11.
pb::drawn::Score close_match(int seed) {
    Playing game(say("--fps 30 --ball 100,550,-600,0 --seed ", seed));
    Player player{pb::Random(1), 0, 40};
    while (!has_banner(game.now()) && game.now().time < 1800) {
        const Moment& now = game.now();
        const bool trying = lead_of_right(now) > 0 && now.score().left < 11;
        game.step(trying ? player.keys(now) : holding(Action::left_up));
    }
    const pb::drawn::Score score = game.now().score();
    forget_keys();
    return score;
}

} // namespace

TEST_CASE("the library's bricks break, score and come back",
          "[exercise-library-bricks]") {
    const Replay replay = play("--ball 300,150,400,0 --frames 130");
    expect(hits_standing(replay[0]) == 8,
           "The game should draw eight bricks of one hit each.",
           "It drew enough for ", hits_standing(replay[0]), " hits.");
    const Moment& hit = replay[20];
    expect(hit.velocity().x < 0 && hits_standing(hit) == 7 &&
               hit.counter("points") == 7,
           "This ball should bounce off one brick, break it and earn 7.",
           "It had velocity ", hit.velocity(), ", with ", hits_standing(hit),
           " bricks drawn and ", hit.counter("points"), " points.");
    expect(hits_standing(replay.back()) == 8,
           "The next serve should restore the column.", "It had ",
           hits_standing(replay.back()), " bricks.");
}

TEST_CASE("a rally climbs the major scale", "[exercise-major-scale]") {
    const std::vector<double> pitches = rally_pitches(8);
    const std::vector<int> scale{2, 4, 5, 7, 9, 11, 12, 14};
    for (int i = 1; i < 8; ++i) {
        const double step = 12 * std::log2(pitches[i] / pitches[i - 1]);
        expect(about(step, scale[i] - scale[i - 1], 0.05),
               say("From return ", i, " to return ", i + 1,
                   ", the rise in semitones should be ",
                   scale[i] - scale[i - 1], "."),
               "It was ", step, ".");
    }
}

TEST_CASE("a faster return throws more sparks", "[exercise-harder-hits]") {
    // Only the difference is known, since flashes and trails are shapes too.
    const auto added = [](double speed_after) {
        const double speed = speed_after - 26;
        const Replay replay =
            shoot({{contact_x + speed * 5.5 / 60, 300}, {-speed, 0}, 6});
        return decorations(replay[6]) - decorations(replay[5]);
    };
    const int slow = added(410);
    const int extra = added(1010) - slow;
    expect(extra == 24,
           "A return at 1010 should throw 24 more sparks than one at 410.",
           "It threw ", extra, " more.");
}

TEST_CASE("a match needs 11 and a lead of two", "[exercise-win-by-two]") {
    Playing rout("--ball 100,550,-600,0");
    lose_match(rout);
    expect(rout.now().score().right == 11,
           "A one-sided match should still end at 11.", "It ended at ",
           score_of(rout.now()), ".");

    for (int seed = 1; seed <= 10; ++seed) {
        const pb::drawn::Score score = close_match(seed);
        if (std::min(score.left, score.right) >= 10) {
            expect(std::abs(score.left - score.right) == 2,
                   "From 10 to 10, the match should go on until one side "
                   "leads by two, and then end.",
                   "It ended at ", score.left, " to ", score.right, ".");
            return;
        }
    }
    fail("A player who tries only when behind should reach 10 to 10.",
         "In ten matches it never happened.");
}

TEST_CASE("the menu blips when its selection moves", "[exercise-menu-blip]") {
    Playing game("--press left-up@1 --press left-down@3-6 --press left-down@8 "
                 "--press right-up@10");
    while (game.now().number < 12) {
        const std::string before = selection(game.now());
        const Moment& now = game.step();
        const bool moved = selection(now) != before;
        expect(moved == !now.sounds.empty(),
               "There should be a sound just when the selection moves.",
               "In frame ", now.number,
               moved ? " it moved in silence." : " it stayed, with a sound.");
    }
}

TEST_CASE("the computer eases off while three ahead", "[exercise-mercy]") {
    Playing game("--fps 30 --ball 100,550,-600,0");
    const auto ahead = [](const Moment& m) { return lead_of_right(m) >= 3; };
    play_until(game, 60, ahead, holding(Action::left_up));

    Player player{pb::Random(1), 0, 40};
    double eased = 0;
    double full = 0;
    while (!has_banner(game.now()) && game.now().time < 900) {
        const double from = game.now().paddle(Side::right).center.y;
        const Moment& now = game.step(player.keys(game.now()));
        if (ball_moves(now)) {
            const double move = now.paddle(Side::right).center.y - from;
            double& fastest = ahead(now) ? eased : full;
            fastest = std::max(fastest, std::abs(move) * 30);
        }
    }
    forget_keys();
    expect(full > 0 && about(eased, full * 0.75, 1),
           "While three ahead, the computer should move at three quarters of "
           "the speed that it goes back to afterwards.",
           "Its top speed was ", eased, ", and then ", full, ".");
}

TEST_CASE("an idle result goes back to the title", "[exercise-back-to-title]") {
    Playing game("--fps 10");
    const std::string title = banner_of(game.now());
    const auto on_title = [&](const Moment& m) {
        return banner_of(m) == title;
    };
    choose(game, "two");
    lose_match(game, Side::right);
    const double ended = game.now().time;
    const bool returned = play_until(game, 11, on_title);
    expect(returned && game.now().time - ended > 9,
           "The title should come back ten seconds after the result.",
           returned ? "It came back after " : "It had not after ",
           game.now().time - ended, " s.");

    for (const Side side : {Side::left, Side::right}) {
        const double y = game.now().paddle(side).center.y;
        const bool plays = play_until(game, 60, [&](const Moment& moment) {
            return !about(moment.paddle(side).center.y, y);
        });
        expect(plays, "The computer should play both sides of the demo.",
               "The ", name_of(side), " paddle stood still for a minute.");
    }
    const bool gone =
        play_until(game, 300, [&](const Moment& m) { return !on_title(m); });
    expect(!gone, "The title should then stay up.", "In frame ",
           game.now().number, " the banner said \"", banner_of(game.now()),
           "\".");
}
