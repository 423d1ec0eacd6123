// Firing balls, and what they meet: launcher to one-clock.
#include "round.hpp"

using namespace table;

namespace {

// A ball that stays out of the way.
pb::Options parked(int frames, double fps = 60) {
    return staged({30, 200}, {0, 0}, frames, fps);
}

void expect_aim(pb::Action key, double seconds, int fps, double angle) {
    const int held = static_cast<int>(std::lround(seconds * fps));
    pb::Options options = firing(parked(held + 2, fps), {held + 2});
    options.presses.push_back({key, 1, held});
    const Moment end = play(options).back();
    const Vec2 aim{std::sin(angle), -std::cos(angle)};
    const auto ball = ball_at(end, muzzle);
    expect(ball && about(ball->velocity, aim * 500, 0.01),
           say("After ", seconds, " s of turning, the aim should be ", angle,
               " radians right of straight up. A ball should appear at ",
               muzzle, " with velocity ", aim * 500, "."),
           whereabouts(end),
           likely(ball && about(ball->velocity.length(), 1),
                  "the aim is not multiplied by the speed."),
           likely(ball && about(ball->velocity, {-aim.x * 500, aim.y * 500}),
                  "left and right are the wrong way round."),
           likely(ball && about(ball->velocity, {aim.x * 500, -aim.y * 500}),
                  "up is negative y, so the cosine needs a minus."),
           likely(!ball && ball_at(end, muzzle + aim * 500 / fps),
                  "the ball is fired before the balls move, and not after."));
    expect(has_line(end, muzzle, muzzle + aim * 50),
           "The launcher should be a line, 50 long, along its aim.",
           "There was none from ", muzzle, " to ", muzzle + aim * 50, ".");
}

void expect_balls(const Moment& moment, std::size_t count,
                  std::string_view should) {
    expect(balls_in(moment).size() == count, should, whereabouts(moment));
}

void expect_only_down(const Moment& moment, const std::vector<Vec2>& down) {
    expect(targets_in(moment).size() + down.size() == 75 &&
               std::none_of(down.begin(), down.end(),
                            [&](Vec2 at) { return has_circle(moment, at, 6); }),
           "The targets that the ball has touched should be down, and no "
           "others.",
           "It touched ", static_cast<double>(down.size()), ", and ",
           static_cast<double>(targets_in(moment).size()), " of 75 stood.",
           likely(!down.empty() && targets_in(moment).size() == 75,
                  "a copy of the target falls. Is an & missing?"),
           likely(!down.empty() && targets_in(moment).size() + down.size() < 75,
                  "a target falls when the sweep finds it, before it is known "
                  "to be the first contact."));
}

} // namespace

TEST_CASE("the launcher turns, as far as its limits", "[launcher]") {
    for (const int fps : {60, 20}) {
        expect_aim(pb::Action::right, 0.4, fps, 0.6);
        expect_aim(pb::Action::left, 0.2, fps, -0.3);
    }
    expect_aim(pb::Action::right, 1, 60, 1.3);
    expect_aim(pb::Action::left, 1, 60, -1.3);
}

TEST_CASE("a held key fires once", "[launcher]") {
    const Moment end =
        play("--ball 30,200,0,0 --press serve --frames 7").back();
    expect(ball_at(end, {400, 530}) && !ball_at(end, muzzle),
           "A ball that is fired in frame 1 should be at (400, 530) six frames "
           "later, with none behind it.",
           whereabouts(end),
           likely(ball_at(end, muzzle).has_value(),
                  "it fires while the key is held. Ask if it was pressed."));
}

TEST_CASE("the floor is open", "[launcher]") {
    const Moment end = play(staged({300, 570}, {0, 350}, 6)).back();
    expect(ball_at(end, {300, 605}).has_value(),
           "The ball should go out through the floor.", whereabouts(end));
}

TEST_CASE("each shot adds a ball", "[many-balls]") {
    expect_balls(play("--frames 1").back(), 0,
                 "Without --ball, the table should start empty.");
    const Moment end =
        play(firing(staged({20, 200}, {-60, 0}, 19), {1, 7, 13})).back();
    expect_balls(end, 4, "A staged ball and three shots should make four.");
    for (const Vec2 place :
         {Vec2{15, 200}, Vec2{400, 430}, Vec2{400, 480}, Vec2{400, 530}}) {
        expect(ball_at(end, place).has_value(),
               say("Every ball should move, and one should be at ", place, "."),
               whereabouts(end));
    }
}

TEST_CASE("a ball goes once it is out, or 8 seconds old", "[many-balls]") {
    const Replay falling = play(staged({300, 600.5}, {0, 60}, 8));
    expect_balls(falling[7], 1, "A ball that can still be seen should stay.");
    expect_balls(falling[8], 0,
                 "A ball whose top is past the floor should go.");
    for (const int fps : {20, 60}) {
        const Replay replay =
            play(firing(parked(8 * fps + 2, fps), {8 * fps - 2}));
        expect_balls(replay[8 * fps - 1], 2, "A ball should last 8 seconds.");
        expect_balls(replay.back(), 1,
                     "Each ball should go when it is itself 8 seconds old.");
    }
}

TEST_CASE("every target is a round peg that one touch fells", "[targets]") {
    expect_only_down(play(parked(1)).back(), {});
    int degrees = 0;
    for (int row = 0; row < 6; ++row) {
        for (int x = 160 + row % 2 * 20; x <= 640; x += 40) {
            const Vec2 center{1.0 * x, 90.0 + 30 * row};
            const Vec2 normal = turned({1, 0}, degrees += 67);
            const Touch touch{"a target", center + normal * 6, normal};
            expect_only_down(expect_mirror(touch, 20, 4), {center});
        }
    }
}

TEST_CASE("a fallen target is out of the way", "[targets]") {
    const Moment end = play(firing(parked(58, 20), {1, 40})).back();
    expect_only_down(end, {{400, 210}, {400, 150}});
}

TEST_CASE("a fast ball fells only the first target on its way", "[targets]") {
    for (const auto& [from, to] : {std::pair{Vec2{400, 420}, Vec2{400, 210}},
                                   std::pair{Vec2{400, 20}, Vec2{400, 90}},
                                   std::pair{Vec2{20, 180}, Vec2{180, 180}},
                                   std::pair{Vec2{780, 180}, Vec2{620, 180}}}) {
        expect_only_down(play(staged(from, (to - from) * 16, 1, 10)).back(),
                         {to});
    }
    // This one is shielded by a peg.
    expect_only_down(play(staged({320, 400}, {0, -2000}, 1, 10)).back(), {});
}

TEST_CASE("the ball that gets there first takes the target", "[one-clock]") {
    // A shot reaches the target at (400, 210) after 1.212 s, in the third step.
    const Moment late =
        play(firing(staged({380, 210}, {4.3, 0}, 3, 2), {1})).back();
    expect(ball_at(late, {400, 368}) && ball_at(late, {386.45, 210}),
           "The shot should bounce back to (400, 368). The slow ball, which "
           "comes 0.18 s later, should find the target gone.",
           whereabouts(late),
           likely(!ball_at(late, {386.45, 210}),
                  "each ball has its whole step before the next has any."));
    const Moment early =
        play(firing(staged({375, 210}, {10.5, 0}, 3, 2), {1})).back();
    expect(!ball_at(early, {400, 368}),
           "The slow ball gets there 0.16 s before the shot, which should find "
           "the target gone.",
           whereabouts(early));
}
