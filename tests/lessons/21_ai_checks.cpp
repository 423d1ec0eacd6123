// The opponent: ai-tracking to ai-prediction.
#include "pong.hpp"

namespace {

double ai_y(const Moment& moment) {
    return moment.paddle(Side::right).center.y;
}

// A slow, level ball that gives the AI two seconds to settle.
Replay level_ball(double y, std::uint64_t seed = 1, int fps = 60) {
    return shoot({{480, y}, {100, 0}, 2 * fps, 1.0 * fps, seed});
}

double aim_error(std::uint64_t seed) {
    return ai_y(level_ball(200, seed).back()) - 200;
}

} // namespace

TEST_CASE("the AI moves to meet the ball", "[ai-tracking][until-difficulty]") {
    for (const double y : {130, 470}) {
        const double reached_y = ai_y(level_ball(y).back());
        expect(about(reached_y, y, 50),
               say("With no keys held, the right paddle should go to meet a "
                   "ball that is coming at y = ",
                   y, "."),
               "It went to y = ", reached_y, ".");
    }
}

TEST_CASE("the AI's top speed is 320", "[ai-tracking][until-difficulty]") {
    for (const int fps : {60, 20}) {
        const Replay replay = level_ball(130, 1, fps);
        double fastest = 0;
        for (std::size_t i = 1; i < replay.size(); ++i) {
            const double move = ai_y(replay[i]) - ai_y(replay[i - 1]);
            fastest = std::max(fastest, std::abs(move) * fps);
        }
        expect(about(fastest, 320, 0.1),
               "The AI should cross the court at 320 units a second.",
               "Its top speed was ", fastest, ".");
    }
}

TEST_CASE("the AI settles without jitter", "[ai-tracking]") {
    const Replay replay = level_ball(203);
    for (std::size_t i = 100; i < replay.size(); ++i) {
        expect(about(ai_y(replay[i]), ai_y(replay[i - 1])),
               "Once in place for a level ball, the AI should stand still.",
               "In frame ", replay[i].number,
               " it still moved, from y = ", ai_y(replay[i - 1]), " to ",
               ai_y(replay[i]), ".");
    }
}

TEST_CASE("the AI returns to the middle", "[ai-tracking][until-difficulty]") {
    // It returns this ball after 1.5 s, and then has as long again.
    const Moment end = shoot({{604, 450}, {100, 0}, 180}).back();
    expect(end.velocity().x < 0 && about(ai_y(end), 300, 3),
           "After returning the ball, the AI should wait at y = 300.",
           "It was at y = ", ai_y(end), ", with the ball at ", end.position(),
           ".");
}

TEST_CASE("the AI takes a quarter second to react",
          "[ai-mistakes][until-difficulty]") {
    for (const int fps : {60, 20}) {
        const Replay replay = level_ball(130, 1, fps);
        const Moment* moves = first_moment(
            replay, [](const Moment& m) { return !about(ai_y(m), 300); });
        expect(moves && about(moves->time, 0.28, 0.08),
               "The AI should stand still for 0.25 s once the ball is coming.",
               moves ? say("It moved after ", moves->time, " s.")
                     : say("It never moved."));
    }
}

TEST_CASE("a wall bounce does not make the AI react again",
          "[ai-mistakes][until-difficulty]") {
    const Replay replay = play("--ball 450,540,400,120 --frames 36");
    expect(ai_y(replay[36]) - ai_y(replay[27]) > 40,
           "The AI should keep going while the ball bounces off a wall.",
           "After the bounce it went only from y = ", ai_y(replay[27]), " to ",
           ai_y(replay[36]), ".");
}

TEST_CASE("the AI's aim is off by up to 50 either way",
          "[ai-mistakes][until-difficulty]") {
    double lowest = 0;
    double highest = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const double error = aim_error(seed);
        expect(std::abs(error) <= 50.001, "The AI should aim at most 50 off.",
               "It aimed ", error, " off.");
        lowest = std::min(lowest, error);
        highest = std::max(highest, error);
    }
    expect(lowest < -20 && highest > 20,
           "From seed to seed, the AI's aim should stray both ways, by up "
           "to 50.",
           "Over 30 seeds it strayed only from ", lowest, " to ", highest, ".");
}

TEST_CASE("the AI waits where the ball will arrive",
          "[ai-prediction][until-difficulty]") {
    struct Case {
        double vy;
        double arrival;
        std::string_view path;
    };
    // Each takes 1.5 s from (454, 300) to the paddle, at x = 754.
    for (const Case& c :
         {Case{80, 420, "with no bounce"}, Case{-320, 196, "off the top wall"},
          Case{320, 404, "off the bottom wall"},
          Case{-700, 418, "off both walls"},
          Case{1100, 402, "after three bounces"}}) {
        // The same seed gives the same aim error, so it can be taken off.
        const double error = aim_error(3);
        const Replay replay = shoot({{454, 300}, {200, c.vy}, 66, 60, 3});
        const double aim = ai_y(replay.back()) - error;
        expect(about(aim, c.arrival, 1),
               say("This ball touches the paddle at y = ", c.arrival, ", ",
                   c.path, ". The AI should go there and wait."),
               "Leaving out its aim error, it was at y = ", aim, ".");
    }
}
