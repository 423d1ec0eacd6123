// The exercises about scoring and returning the ball: score to speed-gain.
#include "match.hpp"

namespace {

// A level shot that meets the paddle `below` its centre must leave at
// `wanted`, whose x is measured into the court.
void expect_return(double below, double speed, pb::Vec2 wanted) {
    for (const Side side : {Side::left, Side::right}) {
        const Moment turn = return_of({{100, 300 + below}, {-speed, 0}}, side);
        const pb::Vec2 velocity{side == Side::left ? wanted.x : -wanted.x,
                                wanted.y};
        expect(about(turn.velocity(), velocity, 0.5),
               say("A level shot at speed ", speed, " that hits ",
                   std::abs(below), below < 0 ? " above" : " below",
                   " the paddle's centre should leave at ", velocity, "."),
               "It left at ", turn.velocity(), ".");
    }
}

} // namespace

TEST_CASE("the match ends at three", "[exercise-first-to-three]") {
    const std::vector<pb::Press> dodge{{pb::Action::left_up},
                                       {pb::Action::right_up}};
    for (const Side side : {Side::left, Side::right}) {
        const Replay replay =
            shoot({{100, 500}, {-600, 0}, 1200, 60, 1, dodge}, side);
        const Moment* won = first_moment(replay, [](const Moment& moment) {
            return std::max(moment.score().left, moment.score().right) == 3;
        });
        const Moment& end = replay.back();
        if (!won) {
            fail("Play should go on until one player has three points.",
                 say("After 20 seconds the score was ", end.score().left,
                     " to ", end.score().right, "."));
        }
        expect(end.goals() == won->goals() && end.speed() == 0,
               "Once a player has three points there should be no more serves.",
               "The score went on to ", end.score().left, " to ",
               end.score().right, ", with the ball at ", end.position(), ".");
        expect(has_banner(end),
               "A finished match should name its winner, with canvas.banner.",
               "There was no banner.");
        expect(!has_banner(replay[won->number - 1]),
               "The banner should wait until the match is won.",
               "It was already there in frame ", won->number - 1, ".");
    }
}

TEST_CASE("the hit sets only the sideways speed", "[exercise-sideways-speed]") {
    expect_return(24, 470, {470, 150});
    expect_return(0, 470, {470, 0});
    expect_return(-48, 200, {200, -300});
    expect_return(54, 470, {470, 300});
}

TEST_CASE("the old sideways speed is forgotten",
          "[exercise-sideways-speed][exercise-five-percent]") {
    const Moment turn = return_of({{66, 315}, {-60, -40}, 40});
    expect(about(turn.velocity().y, 0, 10),
           "A hit on the paddle's middle should leave level, whatever angle it "
           "came in at.",
           "It left at ", turn.velocity(), ".");
}

TEST_CASE("the ball leaves at half the angle from the paddle's centre",
          "[exercise-centre-to-ball]") {
    for (const double below : {16, 0, -8, 48, -48}) {
        const double angle = std::atan2(below, 16) / 2;
        expect_return(below, 470,
                      pb::Vec2{std::cos(angle), std::sin(angle)} * 470);
    }
}

TEST_CASE("each return is 5% faster across the court, with no cap",
          "[exercise-five-percent]") {
    expect_return(0, 400, {420, 0});
    expect_return(24, 400, {420, 150});
    expect_return(-54, 1400, {1470, -300});
}

TEST_CASE("the rally is still counted", "[exercise-five-percent]") {
    const int rally = return_of({{100, 300}, {-470, 0}}).counter("rally");
    expect(rally == 1, "The rally should be 1 after one return.", "It was ",
           rally, ".");
}
