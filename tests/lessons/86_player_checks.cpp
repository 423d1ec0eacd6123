// Two players who run and jump: players.
#include "volley.hpp"

using namespace volley;

namespace {

template <class... Causes>
void expect_blue(const Moment& moment, Vec2 wanted, std::string_view should,
                 const Causes&... causes) {
    expect(about(blue(moment), wanted, 0.2), should, "In frame ", moment.number,
           " blue was at ", blue(moment), ", and not ", wanted, ".", causes...);
}

} // namespace

TEST_CASE("the players start in the middle of their halves", "[players]") {
    const Replay replay = play(out_of_the_way.staged(0.5));
    expect(about(orange(replay[0]), {600, 520}),
           "Orange should start at (600, 520).", "It was at ",
           orange(replay[0]), ".");
    for (const Moment& moment : replay) {
        expect_blue(moment, {200, 520}, "With no keys, blue should stand.");
    }
}

TEST_CASE("blue runs at 360, and stays in its half", "[players]") {
    for (const double fps : {60, 10}) {
        for (const double way : {1, -1}) {
            const Replay replay =
                play(pressing(out_of_the_way.staged(1, fps),
                              way > 0 ? Action::right : Action::left));
            expect_blue(replay[static_cast<int>(fps / 5)],
                        {200 + 72 * way, 520}, "Blue should run at 360.",
                        likely(fps != 60, "A player moves once a frame, and "
                                          "not once a tick."));
            expect_blue(replay.back(), {200 + 156 * way, 520},
                        "Blue should stop 156 from where it started.");
        }
    }
}

TEST_CASE("blue runs to the pointer, and no faster", "[players]") {
    const Replay replay =
        play("--ball 100,-2000,0,0 --point 301,100 --frames 31");
    expect_blue(replay[10], {260, 520},
                "Blue should run to the pointer at 360.",
                likely(blue(replay[10]).x > 261, "Nothing limits the run."));
    for (const int frame : {30, 31}) {
        expect_blue(replay[frame], {301, 520},
                    "Blue should stop at the pointer's x.",
                    likely(about(blue(replay[frame]).x, 301, 7),
                           "It always runs flat out. Ask for the speed that "
                           "just gets there, and only then limit it."));
    }
}

TEST_CASE("blue jumps, and only from the sand", "[players]") {
    for (const Action key :
         {Action::serve, Action::left_up, Action::right_up}) {
        const Replay replay = play(pressing(
            pressing(out_of_the_way.staged(1.5), key, 1, 1), key, 20, 40));
        expect_blue(
            replay[15], jumping(0.25),
            "A jump should start at 450 upward, and follow the "
            "parabola.",
            likely(about(blue(replay[15]).y, 520), "This key does not jump."),
            likely(about(blue(replay[15]), jumping(0.25), 2),
                   "Move by the average velocity over the tick, as in "
                   "lesson 81."));
        expect_blue(
            replay[45], jumping(0.75), "In the air, the key should do nothing.",
            likely(blue(replay[45]).y < 430, "Blue can jump from the air."));
        expect_blue(replay.back(), {200, 520}, "Blue should land, and stay.");
    }
    const Replay held =
        play(pressing(out_of_the_way.staged(1.5, 10), Action::serve));
    expect_blue(held.back(), jumping(0.5),
                "While the key is held, blue should jump again on landing.",
                likely(about(blue(held.back()).y, 520),
                       "It asks input.pressed, and not input.held."));
}

TEST_CASE("orange runs for the ball, within its half", "[players]") {
    for (const double x : {700, 480, 783}) {
        const Replay replay = play(Flight{{x, -400}, {0, 0}}.staged(0.9));
        for (std::size_t n = 1; n < replay.size(); ++n) {
            const double step = orange(replay[n]).x - orange(replay[n - 1]).x;
            expect(std::abs(step) < 6.01 && orange(replay[n]).x < 756.01,
                   "Orange should run no faster than 360, and not past 756.",
                   "In frame ", replay[n].number, " it went ", step, ", to ",
                   orange(replay[n]), ".");
        }
        // From lesson 88 on it stands a little behind.
        const double behind = orange(replay.back()).x - std::min(x, 756.0);
        expect(
            behind > -0.1 && behind < 45.1,
            say("Orange should run to meet a ball that falls at x = ", x, "."),
            "It ended at ", orange(replay.back()), ".");
    }
}
