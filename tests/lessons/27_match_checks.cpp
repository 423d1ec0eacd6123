// A match, and the screens on either side of it: match.
#include "match.hpp"

namespace {

using pb::Action;

// The left player scores this at once.
constexpr const char* one_up = "--ball 780,50,600,0";

void expect_winner(const Moment& result, Side side) {
    const std::string words =
        lower_case(result.frame.first<pb::drawn::Banner>()->title);
    const bool names_the_computer =
        side == Side::right && words.find("computer") != std::string::npos;
    expect(words.find(name_of(side)) != std::string::npos || names_the_computer,
           say("The banner should say \"",
               side == Side::left ? "Left" : "Right", " wins\"."),
           "At ", score_of(result), " it said \"", banner_of(result), "\".");
}

} // namespace

TEST_CASE("the title waits for Space", "[match]") {
    Playing game("");
    const auto no_banner = [](const Moment& m) { return !has_banner(m); };
    const bool gone = play_until(game, 3, no_banner);
    expect(!gone, "The game should open on a canvas.banner, and wait there.",
           "There was none in frame ", game.now().number, ".");
}

TEST_CASE("nothing moves behind the title", "[match][until-pong]") {
    const Moment end = play("--press left-up --frames 120").back();
    expect(!ball_moves(end) && about(end.paddle(Side::left).center.y, 300),
           "On the title the ball should stand still, and W should do nothing.",
           "The ball had velocity ", end.velocity(),
           ", and the paddle was at y = ", end.paddle(Side::left).center.y,
           ".");
}

TEST_CASE("Space starts a match, with a serve after a second", "[match]") {
    for (const int fps : {20, 120}) {
        Playing game(say("--fps ", fps));
        game.step();
        expect_fresh_match(game);
    }
}

TEST_CASE("Space does nothing during a match", "[match]") {
    const Moment end =
        play("--ball 200,300,60,0 --press serve@5 --frames 60").back();
    expect(!has_banner(end) && about(end.position(), {260, 300}),
           "A staged ball should start in play, and Space should leave it be.",
           "It ended at ", end.position(), ", not (260, 300).");
}

TEST_CASE("a match ends at 11, and Space starts another", "[match]") {
    Playing game(one_up);
    for (int match = 1; match <= 2; ++match) {
        lose_match(game);
        const std::string result = score_of(game.now());
        expect(game.now().score().right == 11, "The match should end at 11.",
               "It ended at ", result, ".");
        expect_winner(game.now(), Side::right);
        const bool served = play_until(game, 3, ball_moves);
        expect(!served && has_banner(game.now()) &&
                   score_of(game.now()) == result,
               "The result should stay on screen, with no more serves.",
               "Play went on in frame ", game.now().number, ".");
        expect_fresh_match(game);
    }
}

TEST_CASE("the result waits for the last rest, and stops the paddles",
          "[match]") {
    Playing game(one_up);
    const auto is_won = [](const Moment& m) { return m.score().right >= 11; };
    play_until(game, 120, is_won, holding(Action::left_up));
    const double goal = game.now().time;
    pb::Input keys = holding(Action::left_down);
    keys.hold(Action::serve);
    play_until(game, 2, has_banner, keys);
    expect(about(game.now().time - goal, 0.6, 0.05),
           "The result should come in place of a serve, 0.6 seconds after the "
           "last goal.",
           "It had waited ", game.now().time - goal, ".");

    const double y = game.step(keys).paddle(Side::left).center.y;
    for (int i = 0; i < 10; ++i) {
        const Moment& now = game.step(keys);
        expect(has_banner(now),
               "Space that was already down should not start a rematch. Use "
               "input.pressed.",
               "The result was gone in frame ", now.number, ".");
        expect(about(now.paddle(Side::left).center.y, y),
               "A paddle should stop when the result appears. The world obeys "
               "its last input until it is given another.",
               "It slid on from y = ", y, ".");
    }
}

TEST_CASE("the left player can win too", "[match][until-menu]") {
    for (int seed = 1; seed <= 4; ++seed) {
        Playing game(say(one_up, " --fps 30 --seed ", seed));
        Player player{pb::Random(1), 0, 30};
        while (!has_banner(game.now()) && game.now().goals() < 23 &&
               game.now().time < 900) {
            game.step(player.keys(game.now()));
        }
        const Moment end = game.now();
        forget_keys();
        if (end.score().left >= 11) {
            expect(end.score().left == 11 && has_banner(end),
                   "The match should end when the left player has 11.",
                   "It went on to ", score_of(end), ".");
            expect_winner(end, Side::left);
            return;
        }
    }
    fail("A very good player should be able to reach 11.",
         "In four matches they never did.");
}
