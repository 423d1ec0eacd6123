// An instructor's private checks, for release ccd128c. They are never edited.
#include <checks.hpp>
#include <pong.hpp>

#include <map>

// A name that a learner might use too.
double distance_flown(pb::Vec2 from, pb::Vec2 to) {
    return (to - from).length();
}

TEST_CASE("the ball can fly backward", "[moving-ball]") {
    const Replay replay = play("--ball 400,300,-60,0 --frames 60");
    expect(about(distance_flown({400, 300}, replay.back().position()), 60),
           "The ball should move 60 to the left.", "After a second it was at ",
           replay.back().position(), ".");
}

TEST_CASE("the ball can fly level", "[moving-ball]") {
    const Replay replay = shoot(Shot{{400, 300}, {60, 0}});
    Playing playing("--ball 400,300,60,0");
    const Moment& moment = playing.step(holding(pb::Action::serve));
    const std::map<int, double> angles{{moment.number, angle_of({1, 0})}};
    CHECK(reached("moving-ball"));
    REQUIRE(angle_of(replay.back().velocity()) == close_to(angles.at(1)));
}
