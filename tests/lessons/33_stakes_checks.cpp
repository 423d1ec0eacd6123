// What makes Breakout a game: speed, a smaller paddle, lives and an ending.
#include "breakout/autopilot.hpp"

#include <checks.hpp>

using namespace breakout;

namespace {

double gain(pb::Vec2 position, pb::Vec2 velocity) {
    return watch(shot(position, velocity), 0.1).back().speed() -
           velocity.length();
}

void tap_serve(Playing& game) {
    game.step();
    game.step(holding(pb::Action::serve));
}

} // namespace

TEST_CASE("dearer bricks speed the ball up more", "[speed-ups]") {
    const double bottom = gain({374, 290}, {0, -400});
    const double top = gain({374, 60}, {0, 400});
    expect(bottom > 0.01 && top > bottom + 0.01,
           "Each brick should speed the ball up, the top row most of all.",
           "The bottom row added ", bottom, " and the top row ", top, ".");
    const double paddle = gain({400, 520}, {0, 400});
    expect(paddle > 0.01, "A return should speed the ball up.", "It added ",
           paddle, ".");
}

TEST_CASE("the speed stops at 680", "[speed-ups]") {
    for (const View& view : watch(shot({100, 60}, {480, -480}), 1)) {
        expect(view.speed() < 680.001, "The ball should never pass 680.",
               "It reached ", view.speed(), ".");
    }
}

TEST_CASE("the top wall shrinks the paddle, once", "[shrinking-paddle]") {
    const Views top = watch(shot_over_the_wall(), 1, holding(pb::Action::left));
    expect(top[10].width() < top[0].width() &&
               about(top.back().width(), top[10].width()),
           "The paddle should shrink when the ball first reaches the top.",
           "Its width went from ", top[0].width(), " to ", top[10].width(),
           ", and then to ", top.back().width(), ".");
    expect(about(top.back().paddle.left(), 36),
           "A smaller paddle should still reach the wall.", "It stopped at ",
           top.back().paddle.left(), ".");
    const Views side = watch(shot({100, 400}, {-400, -100}), 0.5);
    expect(about(side.back().width(), side[0].width()),
           "A side wall should leave the paddle alone.", "Its width became ",
           side.back().width(), ".");
}

TEST_CASE("a new ball gets a whole paddle", "[shrinking-paddle]") {
    const Views views = watch(always_serving(shot_over_the_wall()), 60,
                              holding(pb::Action::left));
    const std::size_t lost =
        first_change(views, [](const View& before, const View& now) {
            return before.balls.size() == 1 && before.ball().position.y > 570 &&
                   now.ball().position.y < 570;
        });
    expect(lost > 0 && about(views[lost + 1].width(), views[0].width()),
           "The paddle should be its full width again for the next ball.",
           lost > 0 ? say("It was ", views[lost + 1].width(), " wide.")
                    : "No new ball came.");
}

TEST_CASE("the wall comes back once, and clearing it again wins",
          "[second-wall]") {
    Autopilot pilot(reached("levels")
                        ? shot({374, 300}, {0, -400}, "two-bricks")
                        : pb::Options());
    const int whole = pilot.now().hits_standing();
    pilot.clear_wall();
    expect(pilot.now().hits_standing() == whole && !pilot.now().banner,
           "When the last brick breaks, the whole wall should come back.",
           pilot.now().hits_standing(), " bricks stood.");
    pilot.clear_wall();
    const View end = watch(pilot.game(), 1).back();
    expect(end.banner && end.bricks.empty() && end.balls.empty(),
           "Clearing the second wall should end the game, with a banner.",
           end.banner ? "Play went on behind it." : "There was no banner.");
}

TEST_CASE("the ball rides on the paddle until it is served",
          "[serve-and-lives]") {
    Playing game("");
    const Views views = watch(game, 2, holding(pb::Action::right));
    for (const View& view : views) {
        const pb::Vec2 offset = view.ball().position - view.paddle.center;
        expect(about(offset.y, -16, 2) && about(offset.x, 0, view.width() / 2),
               "The ball should rest on top of the paddle, and go with it.",
               "After ", view.time, " seconds it was ", offset, " from it.");
    }
    tap_serve(game);
    expect(game.now().velocity().y < 0, "Space should serve the ball upward.",
           "Its velocity was ", game.now().velocity(), ".");
}

TEST_CASE("Space does nothing to a ball in play", "[serve-and-lives]") {
    const Moment end =
        play("--ball 400,350,100,200 --press serve@5 --frames 10").back();
    expect(about(end.velocity(), {100, 200}),
           "Only a ball that rests on the paddle should be served.",
           "A falling ball was given velocity ", end.velocity(), ".");
}

TEST_CASE("a miss costs one of three lives", "[serve-and-lives]") {
    const Views views = watch(miss(), 2);
    expect(views[0].lives == 3 && views.back().lives == 2,
           "A counter called \"lives\" should start at 3, and fall by one.",
           "It went from ", views[0].lives, " to ", views.back().lives, ".");
    expect(views.back().speed() == 0,
           "The next ball should wait for its serve.", "It left by itself.");
}

TEST_CASE("the last life ends the game, and Space starts another",
          "[serve-and-lives]") {
    Playing game("");
    for (int i = 0; i < 200 && !View(game.now()).banner; ++i) {
        tap_serve(game);
        watch(game, 1, holding(pb::Action::left));
    }
    const View over(game.now());
    expect(over.banner && over.lives == 0 && over.balls.empty(),
           "With no lives left there should be a banner, and no ball.",
           "A player who hid in the corner had ", over.lives, " lives.");
    tap_serve(game);
    const View again(game.now());
    expect(!again.banner && again.lives == 3 && again.score == 0 &&
               again.bricks.size() == 112,
           "Space should start afresh: three lives, no score, a whole wall.",
           "There were ", again.lives, " lives, ", again.score, " points and ",
           again.hits_standing(), " bricks.");
    expect(game.now().counter("best") == over.score,
           "The best score should last from one game to the next.",
           "After a game of ", over.score, " it was ",
           game.now().counter("best"), ".");
}
