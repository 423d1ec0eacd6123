// What must hold of a game, whatever its rules. The judge itself sees a crash
// or an endless loop, and always_checks.cpp a variable that has no value.
#include "any_game.hpp"

#include <algorithm>

namespace {

bool is_finite(const pb::Frame& frame) {
    const std::vector<double> numbers = numbers_in(frame);
    const auto is_sound = [](const pb::drawn::Item& item) {
        if (const auto* line = std::get_if<pb::drawn::Line>(&item)) {
            return line->from.is_finite() && line->to.is_finite();
        }
        const auto* circle = std::get_if<pb::drawn::Circle>(&item);
        return !circle || std::isfinite(circle->radius);
    };
    return std::all_of(frame.items.begin(), frame.items.end(), is_sound) &&
           std::all_of(numbers.begin(), numbers.end(),
                       [](double number) { return std::isfinite(number); });
}

void expect_finite(const pb::Options& options) {
    Playing playing(options);
    while (is_finite(playing.now().frame) &&
           playing.now().number < options.frames) {
        playing.step();
    }
    expect(is_finite(playing.now().frame),
           "Every position, size and velocity should be a finite number. Is "
           "something divided by a length or a speed of zero?",
           "Frame ", this_frame(), " has one that is infinite, or NaN.");
}

// A digest of each of the next frames.
std::vector<std::string> film(Playing& playing, int frames) {
    std::vector<std::string> digests(frames);
    for (std::string& digest : digests) {
        digest = digest_of(playing.step().frame);
    }
    return digests;
}

// Steps on until it departs from the film. True if it never does.
bool follows(Playing& playing, const std::vector<std::string>& digests) {
    return std::all_of(digests.begin(), digests.end(), [&](const auto& digest) {
        return digest_of(playing.step().frame) == digest;
    });
}

} // namespace

TEST_CASE("the game survives any input, with finite numbers", "[any-game]") {
    expect_finite(fired_from(pb::court_center, {0, 0}, 60, 60));
    for (const pb::Options& options : random_games()) {
        expect_finite(options);
    }
    // An aim from the ball to itself has no direction.
    pb::Options on_the_ball = fired_from(pb::court_center, {0, 0}, 60, 60);
    on_the_ball.points.push_back({pb::court_center});
    on_the_ball.presses.push_back({pb::Action::serve, 10, 11});
    expect_finite(on_the_ball);
}

TEST_CASE("the same seed and input give the same game", "[any-game]") {
    for (const std::uint64_t seed : {1, 2}) {
        const pb::Options options = random_play(seed, 30, 20);
        Playing first(options);
        const std::vector<std::string> digests = film(first, 600);
        Playing second(options);
        const bool is_the_same = follows(second, digests);
        expect(is_the_same,
               "The game should play the same way twice, or no bug in it can "
               "be staged again.",
               "The second time, frame ", this_frame(), " was different.");
    }
}

// Back works by keeping copies.
TEST_CASE("a copy of the game plays on as the game does", "[any-game]") {
    for (const std::uint64_t seed : {1, 2}) {
        Playing game(random_play(seed, 30, 20));
        film(game, 30);
        Playing copy = game;
        if (!follows(copy, film(game, 570))) {
            remark(say("A copy that was made in frame 30 had gone its own way "
                       "by frame ",
                       this_frame(), ", so Back will not retrace this game."),
                   "Keep all that changes inside Game, by value, and draw "
                   "from a pb::Random there and not from rand.");
            return;
        }
    }
}
