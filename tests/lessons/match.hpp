// Menus, whole matches and a player, for the checks of the finished Pong.
#pragma once

#include "pong.hpp"
#include "words.hpp"

inline namespace paddleball_checks {

// Presses a key for one frame, and lets go of it for another.
inline const Moment& tap(Playing& game, pb::Action action) {
    game.step(holding(action));
    return game.step();
}

// Steps until `done` holds, for at most `seconds`. False if it never did.
template <class Test>
bool play_until(Playing& game, double seconds, Test done,
                const pb::Input& input = {}) {
    const double end = game.now().time + seconds;
    while (!done(game.now()) && game.now().time < end) {
        game.step(input);
    }
    return done(game.now());
}

inline bool has_banner(const Moment& moment) {
    return moment.frame.first<pb::drawn::Banner>().has_value();
}

inline std::string banner_of(const Moment& moment) {
    const auto banner = moment.frame.first<pb::drawn::Banner>();
    return banner ? banner->title + " " + banner->subtitle : "";
}

inline bool ball_moves(const Moment& moment) {
    return moment.speed() > 0;
}

inline std::string score_of(const Moment& moment) {
    return say(moment.score().left, " to ", moment.score().right);
}

// Shapes that are none of the game's pieces: sparks, flashes and trails.
inline int decorations(const Moment& moment) {
    return static_cast<int>(moment.frame.all<pb::drawn::Rectangle>().size() +
                            moment.frame.all<pb::drawn::Circle>().size() +
                            moment.frame.all<pb::drawn::Line>().size());
}

// The selected line of the menu, in lower case.
inline std::string selection(const Moment& moment) {
    auto items = moment.frame.all<pb::drawn::MenuItem>();
    std::erase_if(items, [](const auto& item) { return !item.selected; });
    expect(items.size() == 1,
           "Between matches the game should draw a menu, with "
           "canvas.menu_item, and one line of it should be selected.",
           "In frame ", moment.number, " there were ",
           static_cast<int>(items.size()), " selected lines.");
    return lower_case(items[0].label);
}

// Starts a match from the line of the menu that has `word` in it.
inline void choose(Playing& game, std::string_view word) {
    for (const pb::Action key : {pb::Action::left_down, pb::Action::left_up}) {
        for (int taps = 0; taps < 8; ++taps) {
            if (selection(game.now()).find(word) != std::string::npos) {
                tap(game, pb::Action::serve);
                return;
            }
            tap(game, key);
        }
    }
    fail(say("W and S should reach a line of the menu with \"", word,
             "\" in it."),
         "They did not.");
}

// Presses Space, and follows the match that it starts as far as the serve.
inline void expect_fresh_match(Playing& game) {
    const double start = game.now().time;
    const Moment& now = tap(game, pb::Action::serve);
    expect(!has_banner(now), "Space should clear the banner.", "It stayed.");
    expect(now.goals() == 0 && now.counter("rally") == 0,
           "A match should start with no score and no rally.", "It started at ",
           score_of(now), ", with a rally of ", now.counter("rally"), ".");
    const double left = now.paddle(Side::left).center.y;
    const double right = now.paddle(Side::right).center.y;
    expect(about(now.position(), pb::court_center) &&
               about({left, right}, {300, 300}),
           "A match should start with the ball waiting in the centre, and the "
           "paddles at y = 300.",
           "The ball was at ", now.position(), ", and the paddles at ", left,
           " and ", right, ".");
    const bool served = play_until(game, 4, ball_moves);
    expect(served && about(game.now().time - start, 1.03, 0.08),
           "The first serve should come 1 second after Space.",
           served ? say("It came after ", game.now().time - start, ".")
                  : "Four seconds later there had been none.");
}

// Keeps one paddle out of the way, at the top, until a banner ends the match.
inline void lose_match(Playing& game, Side side = Side::left) {
    const pb::Input hiding = holding(side == Side::left ? pb::Action::left_up
                                                        : pb::Action::right_up);
    const bool ended = play_until(game, 120, has_banner, hiding);
    expect(ended, "The match should end, with a canvas.banner.",
           "After two minutes it was ", score_of(game.now()), ".");
}

// Plays the left paddle with the keys. It reads bounces correctly, but like a
// person it takes a moment to react and does not aim exactly.
struct Player {
    pb::Random random;
    double reaction = 0.25; // seconds
    double error = 45;      // units either way
    double turned_at = 0;   // when the ball last was not coming
    double aim = 0;

    pb::Input keys(const Moment& now) {
        const pb::drawn::Ball ball = now.ball();
        double target = pb::court_center.y;
        if (ball.velocity.x >= 0) {
            turned_at = now.time;
            aim = random.between(-error, error);
        } else if (now.time - turned_at >= reaction) {
            const double time = (contact_x - ball.position.x) / ball.velocity.x;
            const double fall = ball.position.y - 8 + ball.velocity.y * time;
            target = 8 + std::abs(std::remainder(fall, 2 * 584)) + aim;
        }
        const double gap = target - now.paddle(Side::left).center.y;
        if (std::abs(gap) < 10) {
            return {};
        }
        return holding(gap < 0 ? pb::Action::left_up : pb::Action::left_down);
    }
};

// After a whole match, a failure should offer a plain game to play, and not a
// command with thousands of recorded keys.
inline void forget_keys() {
    play("--frames 1");
}

// The pitch of each return in the first rally that has `count` of them.
inline std::vector<double> rally_pitches(int count) {
    for (int seed = 1; seed <= 20; ++seed) {
        Playing game(say("--ball 100,300,-200,0 --seed ", seed));
        Player player{pb::Random(1), 0, 0};
        std::vector<double> pitches;
        while (game.now().goals() == 0 && game.now().time < 120) {
            const int before = game.now().counter("rally");
            const Moment& now = game.step(player.keys(game.now()));
            if (now.counter("rally") > before) {
                expect(!now.sounds.empty(), "Every return should make a sound.",
                       "The one in frame ", now.number, " made none.");
                pitches.push_back(now.sounds.front().pitch);
            }
            if (static_cast<int>(pitches.size()) == count) {
                return pitches;
            }
        }
    }
    fail(say("A good player should get a rally of ", count, " from the AI."),
         "With 20 seeds there was none so long.");
}

} // namespace paddleball_checks
