// Goals and serves: score.
#include "pong.hpp"

namespace {

// A shot that neither a still paddle nor an AI can reach.
Shot miss(std::uint64_t seed = 1, double fps = 60) {
    return {{100, 50}, {-600, 0}, 0, fps, seed};
}

// Both players keep to the half of the court that the ball is not in.
pb::Input dodging(const Moment& now) {
    const double down = now.position().y < 300 ? 1 : -1;
    pb::Input input = holding(key_of(Side::left, down));
    input.hold(key_of(Side::right, down));
    return input;
}

// Plays on to the frame in which the ball stops, or the score changes.
Moment next_goal(Playing& game) {
    const Moment start = game.now();
    start.score(); // fails, and says why, if no score is drawn
    while (game.now().speed() > 0 && game.now().goals() == start.goals()) {
        const Moment& now = game.step(dodging(game.now()));
        expect(now.time < start.time + 20,
               "Every ball that reaches a side should score a goal.",
               "In frame ", now.number, " the score was still ",
               now.score().left, " to ", now.score().right, ".");
    }
    return game.now();
}

// Plays on from a goal to the frame of the serve.
Moment next_serve(Playing& game) {
    const double scored = game.now().time;
    while (game.now().speed() == 0 ||
           !about(game.now().position(), pb::court_center, 25)) {
        const Moment& now = game.step();
        expect(now.time < scored + 2.5,
               "After its rest in the goal, the ball should be served from "
               "the centre.",
               "It was at ", now.position(), " with velocity ", now.velocity(),
               ", 2.5 seconds after the goal.");
    }
    return game.now();
}

struct Point {
    Moment goal;
    Moment serve;

    double rest() const { return serve.time - goal.time; }
    double slope() const { return angle_of(serve.velocity()); }
};

// The first few points of a game that opens with `shot`.
std::vector<Point> points_of(const Shot& shot, Side side, int count) {
    Playing game(options_for(shot, side));
    std::vector<Point> points(count);
    for (Point& point : points) {
        point.goal = next_goal(game);
        point.serve = next_serve(game);
    }
    return points;
}

Point first_point(const Shot& shot, Side side = Side::left) {
    return points_of(shot, side, 1)[0];
}

} // namespace

TEST_CASE("the score starts at 0 to 0", "[score]") {
    for (const Moment& now : play("--ball 200,300,60,0 --frames 2")) {
        expect(now.score().left == 0 && now.score().right == 0,
               "Until someone misses, the score should be 0 to 0. Do both "
               "scores have a first value?",
               "It was ", now.score().left, " to ", now.score().right, ".");
    }
}

TEST_CASE("a goal comes as the ball reaches the side", "[score]") {
    for (const Side side : {Side::left, Side::right}) {
        const Replay replay = shoot({{30.5, 50}, {-60, 0}, 60}, side);
        const Moment* goal = find_goal(replay);
        expect(goal && about(mirror_x(side, goal->position().x), 4, 5.5),
               "The score should change as the ball's edge crosses the side, "
               "with the ball still there.",
               goal ? "It changed" : "It had not changed", " with the ball at ",
               (goal ? *goal : replay.back()).position(), ".");
    }
}

TEST_CASE("each miss gives the other player one more point", "[score]") {
    for (const Side side : {Side::left, Side::right}) {
        pb::drawn::Score due;
        const bool human = side == Side::left || !reached("ai-tracking");
        for (const Point& point : points_of(miss(), side, human ? 3 : 1)) {
            ++(point.goal.position().x < 400 ? due.right : due.left);
            const pb::drawn::Score score = point.serve.score();
            expect(score.left == due.left && score.right == due.right,
                   say("The miss in frame ", point.goal.number,
                       " should make the score ", due.left, " to ", due.right,
                       "."),
                   "It became ", score.left, " to ", score.right, ".");
        }
    }
}

TEST_CASE("the ball rests in the goal, while the paddles move", "[score]") {
    for (const Side side : {Side::left, Side::right}) {
        const int fps = side == Side::left ? 60 : 30;
        Playing game(options_for(miss(1, fps), side));
        const Moment goal = next_goal(game);
        for (int i = 0; i < fps / 10; ++i) {
            const Moment& now = game.step(holding(pb::Action::left_up));
            expect(about(now.position(), goal.position()) && now.speed() == 0,
                   "The ball should stop where it scores, with velocity "
                   "(0, 0), and rest there.",
                   "It scored at ", goal.position(), ". In frame ", now.number,
                   " it was at ", now.position(), " with velocity ",
                   now.velocity(), ".");
        }
        const double rise = goal.paddle(Side::left).center.y -
                            game.now().paddle(Side::left).center.y;
        expect(about(rise, 56),
               "Players should be able to get ready for the serve: a tenth of "
               "a second of left-up should raise the paddle by 56.",
               "It rose by ", rise, ".");
    }
}

TEST_CASE("the rest is as long at any frame rate", "[score]") {
    const double usual = first_point(miss()).rest();
    for (const Point& point : points_of(miss(1, 30), Side::left, 2)) {
        expect(about(point.rest(), usual, 0.1),
               "Every rest should last the same number of seconds. Does each "
               "step take dt off the timer?",
               "One lasted ", usual, " s at 60 frames a second, and one ",
               point.rest(), " s at 30.");
    }
}

TEST_CASE("the serve goes to the player who missed, at 470", "[score]") {
    for (const Side side : {Side::left, Side::right}) {
        const std::uint64_t first = side == Side::left ? 1 : 6;
        for (std::uint64_t seed = first; seed < first + 5; ++seed) {
            const Moment serve = first_point(miss(seed), side).serve;
            expect(about(serve.speed(), 470, 0.01),
                   "Every serve should have speed 470.", "It left at ",
                   serve.speed(), ".");
            expect(inward(side, serve) < 0,
                   say("After a miss on the ", name_of(side),
                       " the serve should head that way."),
                   "Its velocity was ", serve.velocity(), ".");
            const pb::Vec2 heading =
                serve.velocity() / std::abs(serve.velocity().x);
            // Half a radian and 30 degrees are near enough.
            expect(std::abs(heading.y) < 0.6,
                   "A serve should go from -0.5 to 0.5 down for each 1 across.",
                   "It went ", heading.y, ".");
        }
    }
}

TEST_CASE("the seed decides the serve", "[score]") {
    const double first = first_point(miss(2)).slope();
    const double again = first_point(miss(2)).slope();
    expect(first == again, "The same seed should give the same serve.",
           "It left at ", first, " degrees, and then at ", again, ".");
    double least = first;
    double most = first;
    for (int seed = 3; seed <= 40 && (least > -3 || most < 3); ++seed) {
        const double slope = first_point(miss(seed)).slope();
        least = std::min(least, slope);
        most = std::max(most, slope);
    }
    expect(least < most,
           "Other seeds should give other serves. Is the generator built from "
           "setup.seed?",
           "Seeds 2 to 40 all gave ", first, " degrees.");
    expect(least <= -3 && most >= 3,
           "Some serves should slope upward, and some downward.",
           "Over 39 seeds they went only from ", least, " to ", most,
           " degrees (negative is up).");
}

TEST_CASE("the serves of one game differ", "[score]") {
    const std::vector<Point> points = points_of(miss(), Side::left, 4);
    bool differ = false;
    for (const Point& point : points) {
        differ = differ || !about(point.slope(), points[0].slope());
    }
    expect(differ,
           "Each serve should have a new heading. Is the generator copied, or "
           "made afresh, for each one?",
           "Four serves in a row left at ", points[0].slope(), " degrees.");
}
