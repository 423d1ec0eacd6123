// What makes it a game: score to speed-gain.
#include "pong.hpp"

namespace {

// A shot that neither a still paddle nor an AI can reach.
Replay miss(Side side, std::uint64_t seed = 1) {
    return shoot({{100, 50}, {-600, 0}, 150, 60, seed}, side);
}

Moment goal_in(const Replay& replay) {
    replay[0].score(); // fails, and says why, if no score is drawn
    const Moment* goal = find_goal(replay);
    expect(goal != nullptr, "A ball that reaches a side should score a goal.",
           "The score was still 0 to 0 after ", replay.back().number,
           " frames.");
    return *goal;
}

Moment serve_in(const Replay& replay) {
    const int scored = goal_in(replay).number;
    const Moment* serve = first_moment(replay, [scored](const Moment& m) {
        return m.number >= scored && m.speed() > 0 &&
               about(m.position(), pb::court_center, 20);
    });
    expect(serve != nullptr,
           "Within two seconds of a goal the ball should be served from the "
           "centre.",
           "It ended at ", replay.back().position(), " with velocity ",
           replay.back().velocity(), ".");
    return *serve;
}

void expect_speed(const Moment& turn, double speed, std::string_view should) {
    expect(about(turn.speed(), speed, 0.01), should, "It left at ",
           turn.speed(), ".");
}

} // namespace

TEST_CASE("a miss gives the other player one point", "[score]") {
    for (const Side side : {Side::left, Side::right}) {
        const pb::drawn::Score score = serve_in(miss(side)).score();
        const int right = side == Side::left ? 1 : 0;
        expect(score.left == 1 - right && score.right == right,
               say("A miss on the ", name_of(side), " should make the score ",
                   1 - right, " to ", right, "."),
               "It became ", score.left, " to ", score.right, ".");
    }
}

TEST_CASE("the ball rests in the goal before the serve", "[score]") {
    for (const Side side : {Side::left, Side::right}) {
        const Replay replay = miss(side);
        const Moment goal = goal_in(replay);
        const Moment& later = replay[std::min(goal.number + 6, 150)];
        expect(about(goal.position().x, mirror_x(side, 0), 20) &&
                   about(later.position(), goal.position()),
               "The ball should stop where it scores, and rest there for a "
               "moment.",
               "It was at ", goal.position(),
               " when the score changed, and at ", later.position(),
               " a tenth of a second later.");
    }
}

TEST_CASE("the paddles still move while the ball rests", "[score]") {
    const int scored = goal_in(miss(Side::left)).number;
    const pb::Press key{pb::Action::left_down, scored + 1, scored + 6};
    const Moment end =
        shoot({{100, 50}, {-600, 0}, key.last, 60, 1, {key}}).back();
    expect(about(end.paddle(Side::left).center.y, 356),
           "Players should be able to get ready for the serve: a tenth of a "
           "second of left-down should take the paddle to y = 356.",
           "It reached ", end.paddle(Side::left).center.y, ".");
}

TEST_CASE("the serve goes to the player who missed, at 470", "[score]") {
    for (const Side side : {Side::left, Side::right}) {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const Moment serve = serve_in(miss(side, seed));
            expect(inward(side, serve) < -300,
                   say("After a miss on the ", name_of(side),
                       " the serve should head that way, and not steeply."),
                   "Its velocity was ", serve.velocity(), ".");
            expect_speed(serve, 470, "Every serve should have speed 470.");
        }
    }
}

TEST_CASE("the seed decides the serve", "[score]") {
    const auto serve = [](std::uint64_t seed) {
        return serve_in(miss(Side::left, seed)).velocity();
    };
    const pb::Vec2 first = serve(2);
    const pb::Vec2 again = serve(2);
    expect(first == again, "The same seed should give the same serve.",
           "It gave ", first, " and then ", again, ".");
    bool varies = false;
    for (std::uint64_t seed = 3; seed <= 12; ++seed) {
        varies = varies || serve(seed) != first;
    }
    expect(varies,
           "Other seeds should give other serves. Is the generator built from "
           "setup.seed?",
           "Seeds 2 to 12 all gave ", first, ".");
}

TEST_CASE("where the ball hits sets its angle", "[hit-angles]") {
    for (const Side side : human_sides()) {
        for (const double below : {28, 0, -28, 42, -42}) {
            const double wanted = below / 56 * 50;
            const Moment turn =
                return_of({{100, 300 + below}, {-470, 0}}, side);
            expect(about(angle_of(turn.velocity()), wanted, 0.1),
                   say("A hit ", below,
                       " below the paddle's centre, of a "
                       "possible 48 + 8, should leave at ",
                       wanted, " degrees (negative is up)."),
                   "It left at ", angle_of(turn.velocity()), " degrees.");
        }
        const Moment turn = return_of({{66, 315}, {-60, -40}, 40}, side);
        expect(about(angle_of(turn.velocity()), 0, 5),
               "A hit on the paddle's middle should leave level, whatever "
               "angle it came in at.",
               "It left at ", angle_of(turn.velocity()), " degrees.");
    }
}

TEST_CASE("an angled return is no slower", "[hit-angles]") {
    for (const double y : {300, 342}) {
        const Moment turn = return_of({{100, y}, {-400, 0}});
        expect(
            turn.speed() > 399.99 && turn.speed() < 426.01,
            "A ball that arrives at 400 should keep that speed at any angle.",
            "It left at ", turn.speed(), ".");
    }
}

TEST_CASE("each return adds 26, up to 1150", "[speed-gain]") {
    for (const Side side : human_sides()) {
        expect_speed(return_of({{100, 240}, {-400, 300}}, side), 526,
                     "A ball that arrives at speed 500 should leave at 526.");
        expect_speed(return_of({{100, 320}, {-1140, 0}}, side), 1150,
                     "A ball that arrives at 1140 should leave at the cap, "
                     "1150.");
    }
}

TEST_CASE("the rally counts returns, and starts again at a serve",
          "[speed-gain]") {
    const Replay replay = shoot({{100, 340}, {-470, 0}, 3600});
    expect(replay[0].counter("rally") == 0 && replay[20].counter("rally") == 1,
           "The rally should start at 0, and be 1 after one return.",
           "It went from ", replay[0].counter("rally"), " to ",
           replay[20].counter("rally"), ".");
    const Moment serve = serve_in(replay);
    expect(serve.counter("rally") == 0, "A serve should put the rally at 0.",
           "It was ", serve.counter("rally"), " at the serve in frame ",
           serve.number, ".");
}
