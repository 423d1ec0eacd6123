// Whole matches, and the screens around them: match to pong.
#include "match.hpp"

namespace {

using pb::Action;

void expect_fresh_match(Playing& game) {
    const bool served = play_until(game, 4, [](const Moment& moment) {
        return !has_banner(moment) && ball_moves(moment);
    });
    expect(served, "Space should clear the banner, and a serve should follow.",
           "Four seconds later there had been none.");
    const Moment& now = game.now();
    expect(now.goals() == 0 && now.counter("rally") == 0 &&
               about(now.position(), pb::court_center, 20),
           "A match should start from the centre, with no score and no rally.",
           "It started at ", now.position(), ", at ", score_of(now),
           ", with a rally of ", now.counter("rally"), ".");
}

struct Record {
    double returns_per_miss = 0; // the computer's
    int matches_won = 0;         // by the player
};

// Four matches, by a good player: one who seldom ends a rally by missing
// learns the most about the computer.
Record record_against(std::string_view level) {
    Player player{pb::Random(1), 0.2, 35};
    Record record;
    double returns = 0;
    int misses = 0;
    for (int seed = 1; seed <= 4; ++seed) {
        Playing game(say("--fps 30 --seed ", seed));
        choose(game, level);
        while (!has_banner(game.now()) && game.now().time < 900) {
            const double before = game.now().velocity().x;
            const Moment& now = game.step(player.keys(game.now()));
            returns += before > 0 && now.velocity().x < 0 ? 1 : 0;
        }
        const pb::drawn::Score score = game.now().score();
        misses += score.left;
        record.matches_won += score.left > score.right ? 1 : 0;
    }
    record.returns_per_miss = returns / std::max(misses, 1);
    forget_keys();
    return record;
}

} // namespace

TEST_CASE("the title waits for Space", "[match]") {
    Playing game("");
    const auto no_banner = [](const Moment& m) { return !has_banner(m); };
    const bool gone = play_until(game, 3, no_banner);
    expect(!gone, "The game should open on a canvas.banner, and wait there.",
           "There was none in frame ", game.now().number, ".");
    tap(game, Action::serve);
    expect_fresh_match(game);
}

TEST_CASE("a match ends at 11, and Space starts another", "[match]") {
    Playing game("--ball 100,550,-600,0");
    lose_match(game);
    const std::string result = score_of(game.now());
    expect(game.now().score().right == 11, "The match should end at 11.",
           "It ended at ", result, ".");
    const bool served = play_until(game, 3, ball_moves);
    expect(!served && has_banner(game.now()) && score_of(game.now()) == result,
           "The result should stay on screen, with no more serves.",
           "Play went on in frame ", game.now().number, ".");
    tap(game, Action::serve);
    expect_fresh_match(game);
}

TEST_CASE("Space does nothing during a match", "[match]") {
    const Moment end =
        play("--ball 200,300,60,0 --press serve@5 --frames 60").back();
    expect(!has_banner(end) && about(end.position(), {260, 300}),
           "A staged ball should start in play, and Space should leave it be.",
           "It ended at ", end.position(), ", not (260, 300).");
}

TEST_CASE("a key moves the menu by one line, however long it is held",
          "[menu]") {
    for (const bool arrows : {false, true}) {
        Playing game("");
        const std::string first = selection(game.now());
        const pb::Input down =
            holding(arrows ? Action::right_down : Action::left_down);
        const std::string second = selection(game.step(down));
        expect(second != first, "S and the down arrow should move the menu.",
               "It stayed on \"", first, "\".");
        for (int i = 0; i < 10; ++i) {
            expect(selection(game.step(down)) == second,
                   "A held key should move the menu once. Use input.pressed.",
                   "It moved again in frame ", game.now().number, ".");
        }
        tap(game, arrows ? Action::right_up : Action::left_up);
        expect(selection(game.now()) == first,
               "W and the up arrow should move the menu back.", "It is on \"",
               selection(game.now()), "\".");
    }
}

TEST_CASE("the selection never leaves the menu", "[menu]") {
    for (const Action key : {Action::left_up, Action::left_down}) {
        Playing game("");
        for (int i = 0; i < 8; ++i) {
            selection(tap(game, key)); // fails unless one line is selected
        }
    }
}

TEST_CASE("two players have a paddle each", "[menu]") {
    for (const Side side : {Side::left, Side::right}) {
        Playing game("");
        choose(game, "two");
        for (int i = 0; i < 15; ++i) {
            game.step(holding(side == Side::left ? Action::left_up
                                                 : Action::right_up));
        }
        const double left = game.now().paddle(Side::left).center.y;
        const double right = game.now().paddle(Side::right).center.y;
        expect(about({left, right}, side == Side::left ? pb::Vec2{160, 300}
                                                       : pb::Vec2{300, 160}),
               say("A quarter second of ", name_of(side),
                   "-up should move only that paddle, to y = 160."),
               "The left is at ", left, " and the right at ", right, ".");
    }
}

TEST_CASE("the result names the winner, and offers the same match again",
          "[menu]") {
    Playing game("");
    choose(game, "two");
    lose_match(game, Side::right);
    const std::string left_won = banner_of(game.now());
    expect(selection(game.now()).find("two") != std::string::npos,
           "After a match the menu should still be on the same line.",
           "It was on \"", selection(game.now()), "\".");
    tap(game, Action::serve);
    lose_match(game, Side::left);
    expect(banner_of(game.now()) != left_won,
           "The banner should say which side won.", "For both it said \"",
           left_won, "\".");
}

TEST_CASE("the levels rank in order, and Hard can be beaten", "[difficulty]") {
    const double easy = record_against("easy").returns_per_miss;
    const double normal = record_against("normal").returns_per_miss;
    const Record hard = record_against("hard");
    // The margin keeps three equal levels from passing by luck.
    expect(normal > easy * 1.15 && hard.returns_per_miss > normal * 1.15,
           "Each level should make clearly more returns per miss than the one "
           "below.",
           "Easy made ", easy, ", Normal ", normal, " and Hard ",
           hard.returns_per_miss, ".");
    expect(hard.matches_won > 0,
           "A player who reacts in 0.2 s and aims within 35 units should win "
           "at least one match in four against Hard.",
           "They lost all four.");
}

TEST_CASE("two AIs play behind the title, in silence, for good", "[pong]") {
    Playing game("--fps 10");
    int left_returns = 0;
    int right_returns = 0;
    double left_reach = 0;
    while (game.now().time < 600) {
        const double before = game.now().velocity().x;
        const Moment& now = game.step();
        expect(now.sounds.empty(), "The title should be silent.",
               "It made a sound in frame ", now.number, ".");
        if (before * now.velocity().x < 0) {
            ++(before < 0 ? left_returns : right_returns);
            const double y = now.paddle(Side::left).center.y;
            left_reach = std::max(left_reach, std::abs(y - 300));
        }
    }
    expect(left_returns > 100 && right_returns > 100 && left_reach > 100,
           "The computer should play both paddles for as long as the title "
           "is up.",
           "In ten minutes the left made ", left_returns,
           " returns, going up to ", left_reach,
           " from the middle, and the right made ", right_returns, ".");
    const std::string banner = banner_of(game.now());
    expect(banner == banner_of(Playing("").now()),
           "The demo should never win a match and replace the title.",
           "After ten minutes the banner said \"", banner, "\".");
}

TEST_CASE("a match takes the left paddle back from the demo", "[pong]") {
    Playing game("--press serve@200");
    play_until(game, 4, [](const Moment& m) { return m.number == 200; });
    expect_fresh_match(game);
    const bool moved = play_until(game, 5, [](const Moment& moment) {
        return !about(moment.paddle(Side::left).center.y, 300);
    });
    expect(!moved, "With no keys held, the left paddle should wait at y = 300.",
           "It moved in frame ", game.now().number, ".");
}
