// The menu, and the opponents that it offers: menu and difficulty.
#include "match.hpp"

namespace {

using pb::Action;

// Counting from 1, at the top.
int selected_line(const Moment& moment) {
    selection(moment); // fails unless one line is selected
    int line = 1;
    for (const auto& item : moment.frame.all<pb::drawn::MenuItem>()) {
        if (item.selected) {
            break;
        }
        ++line;
    }
    return line;
}

// Holds a key for a while, and lets go.
void expect_one_move(Playing& game, Action key, int move) {
    const int from = selected_line(game.now());
    for (int i = 0; i < 6; ++i) {
        const int line = selected_line(game.step(holding(key)));
        expect(line == from + move,
               say("A press of ", pb::action_name(key),
                   " should move the menu from line ", from, " to line ",
                   from + move,
                   i == 0 ? "." : ", and no further. Use input.pressed."),
               "In frame ", game.now().number, " it was on line ", line, ".");
    }
    expect(selected_line(game.step()) == from + move,
           "With no key down, the menu should stay where it is.",
           "It moved to line ", selected_line(game.now()), ".");
}

// The words are the learner's own, but they must not name the wrong winner.
void expect_not_said(const Moment& result, std::string_view words) {
    expect(lower_case(banner_of(result)).find(words) == std::string::npos,
           "The banner should name whoever won.", "At ", score_of(result),
           " it said \"", banner_of(result), "\".");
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
        if (score.left > score.right && has_banner(game.now())) {
            expect_not_said(game.now(), "computer wins");
        }
        misses += score.left;
        record.matches_won += score.left > score.right ? 1 : 0;
    }
    record.returns_per_miss = returns / std::max(misses, 1);
    forget_keys();
    return record;
}

} // namespace

TEST_CASE("the menu starts on one player", "[menu][until-difficulty]") {
    const std::string first = selection(Playing("").now());
    expect(first.find("two") == std::string::npos,
           "The menu should start on the line for one player.", "It was on \"",
           first, "\".");
}

TEST_CASE("a key moves the menu by one line, however long it is held",
          "[menu]") {
    Playing game("");
    const auto lines = std::ssize(game.now().frame.all<pb::drawn::MenuItem>());
    expect(lines >= 2, "The title should have a menu, with canvas.menu_item.",
           "It had ", static_cast<int>(lines), " lines.");
    for (const bool arrows : {false, true}) {
        while (selected_line(game.now()) < lines) {
            expect_one_move(game,
                            arrows ? Action::right_down : Action::left_down, 1);
        }
        while (selected_line(game.now()) > 1) {
            expect_one_move(game, arrows ? Action::right_up : Action::left_up,
                            -1);
        }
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
        expect(!game.now().frame.first<pb::drawn::MenuItem>(),
               "The menu should go when a match starts.", "It stayed.");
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
    expect(game.now().score().left == 11,
           "The match should end when the left player has 11.", "It ended at ",
           score_of(game.now()), ".");
    const std::string left_won = banner_of(game.now());
    expect_not_said(game.now(), "right wins");
    expect(selection(game.now()).find("two") != std::string::npos,
           "After a match the menu should still be on the same line.",
           "It was on \"", selection(game.now()), "\".");
    tap(game, Action::serve);
    lose_match(game, Side::left);
    expect_not_said(game.now(), "computer wins");
    expect(banner_of(game.now()) != left_won,
           "The banner should say which side won.", "For both it said \"",
           left_won, "\".");
}

TEST_CASE("the menu starts on Normal", "[difficulty]") {
    const std::string first = selection(Playing("").now());
    expect(first.find("normal") != std::string::npos,
           "The menu should start on Normal.", "It was on \"", first, "\".");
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
