// An opponent that looks ahead: landing-spot.
#include "volley.hpp"

using namespace volley;

namespace {

struct Landing {
    double time;
    double x;
};

// Where a ball that clears the net comes down to y = 420.
Landing landing(const Flight& ball) {
    double t = 0;
    while (ball.after(t).velocity.y < 0 || ball.after(t).position.y < 420) {
        t += one_tick;
    }
    const double x = ball.after(t).position.x;
    return {t, x > 784 ? 784 - (x - 784) * 0.6 : x};
}

// Returns how far behind the landing spot orange waited for the ball that was
// in flight at `from`.
double expect_waiting(const Replay& replay, const Moment& from) {
    const Flight ball{from.position(), from.velocity()};
    const Landing spot = landing(ball);
    const Moment& now =
        replay.at(from.number + std::lround(spot.time * 60) - 12);
    const double behind = orange(now).x - spot.x;
    expect(behind > 4 && behind < 51,
           say("This ball comes down to y = 420 at x = ", spot.x,
               ". Orange should be waiting 10 to 45 to the right of that."),
           "In frame ", now.number, " it was at x = ", orange(now).x, ".",
           likely(about(orange(now).x, now.position().x, 10),
                  "Orange still chases the ball."),
           likely(from.number > 0, "Orange must look again, for a strike "
                                   "changes the flight."),
           likely(ball.after(spot.time).position.x > 784,
                  "The forecast leaves out the bounce off the wall."),
           likely(about(orange(now).x, 600),
                  "The forecast may stop while the ball is still on its way "
                  "up, or let a player strike it."));
    return behind;
}

} // namespace

TEST_CASE("orange waits where the ball will come down", "[landing-spot]") {
    for (const Flight lob :
         {Flight{{100, 400}, {480, -600}}, Flight{{330, 450}, {100, -800}},
          Flight{{300, 300}, {600, -600}}}) {
        const Replay replay = play(lob.staged(2));
        expect_waiting(replay, replay[0]);
    }
    const Replay rally = play(pressing(Flight{{222, 300}, {0, 200}}.staged(2.5),
                                       Action::serve, 10, 10));
    expect_waiting(rally, rally[30]);
}

TEST_CASE("a low ball that is rising has not come down", "[landing-spot]") {
    const Replay replay = play("--ball 450,500,330,-500 --frames 28");
    expect(orange(replay.back()).x > 700,
           "This ball will come down at about x = 712, so orange should be "
           "running back.",
           "It was at ", orange(replay.back()), ".",
           likely(orange(replay.back()).x < 600,
                  "The forecast stops while the ball is still on its way up."));
}

TEST_CASE("the seed varies where orange stands", "[landing-spot]") {
    std::vector<double> places;
    pb::Options options = Flight{{250, 400}, {250, -600}}.staged(1.3);
    for (options.start.seed = 1; options.start.seed <= 12;
         ++options.start.seed) {
        const Replay replay = play(options);
        places.push_back(expect_waiting(replay, replay[0]));
    }
    const auto [least, most] =
        std::minmax_element(places.begin(), places.end());
    expect(*most - *least > 5,
           "How far behind orange stands should be drawn at random.",
           "With 12 seeds it was always from ", *least, " to ", *most, ".",
           likely(*most == *least, "The generator is not given setup.seed."));
}

TEST_CASE("orange looks ahead twice a second", "[landing-spot]") {
    const Replay replay = play("--ball 600,-900,0,0 --frames 60");
    const auto x = [&](int frame) { return orange(replay[frame]).x; };
    expect(about(x(10), x(29)) && about(x(40), x(59)) && x(29) != x(40),
           "Orange should keep to one goal for half a second, and then draw "
           "another.",
           "In frames 10, 29, 40 and 59 it was at x = ", x(10), ", ", x(29),
           ", ", x(40), " and ", x(59), ".",
           likely(!about(x(10), x(29)), "It looks again in every tick."),
           likely(true, "Each look draws from a fresh copy of the generator, "
                        "or there is only one look."));
}

TEST_CASE("orange gives up on a ball that never comes down", "[landing-spot]") {
    const Moment end = play("--ball 400,400,0,0 --frames 1").back();
    expect(about(end.position(), {400, 400}, 0.1),
           "This ball should stay balanced on the net.", "It was at ",
           end.position(), ".",
           likely(true, "The forecast moves the real ball, and not a copy."));
}

TEST_CASE("orange goes home when the ball is not its own", "[landing-spot]") {
    const Replay replay = play("--ball 700,300,-420,-600 --frames 60");
    for (const Moment& moment : replay) {
        expect(about(orange(moment), {600, 520}, 0.1),
               "This ball comes down on the left, so orange should wait at "
               "(600, 520).",
               "In frame ", moment.number, " it was at ", orange(moment), ".");
    }
}

TEST_CASE("orange jumps at a ball that is near and falling", "[landing-spot]") {
    const Replay replay = play("--ball 560,100,0,0 --frames 60");
    const Moment* leap =
        first_moment(replay, [](auto& m) { return orange(m).y < 519.9; });
    const double distance =
        leap ? (leap->position() - orange(*leap)).length() : 0;
    expect(distance > 95 && distance < 131,
           "Orange should jump as a falling ball comes within 130.",
           leap ? say("It jumped at a distance of ", distance, ".")
                : "It never jumped.");
    const Moment end = play("--ball 600,440,0,-500 --frames 6").back();
    expect(about(orange(end).y, 520),
           "Orange should not jump at a rising ball.", "It was at ",
           orange(end), ".");
}
