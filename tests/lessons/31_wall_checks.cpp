// The first Breakout, and steering it with the mouse.
#include "breakout/view.hpp"

#include <checks.hpp>

#include <algorithm>
#include <set>

using namespace breakout;

namespace {

// A ball that takes a long time to reach anything.
pb::Options idle_ball() {
    return shot({400, 400}, {1, -1});
}

int worth(const pb::drawn::Brick& brick, const View& start) {
    const auto rows_above = std::count_if(
        start.bricks.begin(), start.bricks.end(), [&](const auto& other) {
            return other.box.center.y < brick.box.top();
        });
    return 7 - 2 * static_cast<int>(rows_above / 28);
}

int worth_standing(const View& view, const View& start) {
    int total = 0;
    for (const pb::drawn::Brick& brick : view.bricks) {
        total += worth(brick, start);
    }
    return total;
}

} // namespace

TEST_CASE("the wall is 14 bricks wide and 8 high", "[breakout]") {
    const View start = watch(idle_ball(), 0).front();
    std::set<double> columns;
    std::set<double> rows;
    for (const pb::drawn::Brick& brick : start.bricks) {
        columns.insert(brick.box.center.x);
        rows.insert(brick.box.center.y);
    }
    expect(
        start.bricks.size() == 112 && columns.size() == 14 && rows.size() == 8,
        "The wall should have 112 bricks, in 14 columns and 8 rows.", "It had ",
        start.hits_standing(), ", in ", static_cast<double>(columns.size()),
        " columns and ", static_cast<double>(rows.size()), " rows.");
}

TEST_CASE("rows are worth 1, 3, 5 and 7", "[breakout]") {
    // Straight up and down, the ball digs a shaft through every row.
    const Views views = watch(always_serving(shot({400, 500}, {0, -600})), 10);
    const View& start = views.front();
    for (std::size_t i = 60; i < views.size(); i += 60) {
        const int earned =
            worth_standing(start, start) - worth_standing(views[i], start);
        expect(earned > 0 && views[i].score == earned,
               "The ball should break bricks, and each pair of rows should be "
               "worth 1, 3, 5 and 7, from the bottom up.",
               "Bricks worth ", earned, " had gone, and the score was ",
               views[i].score, ".");
    }
}

TEST_CASE("the keys move the paddle as far as the walls", "[breakout]") {
    for (const double way : {-1, 1}) {
        pb::Options options = idle_ball();
        options.fps = way < 0 ? 30 : 120;
        const Views views =
            watch(options, 1,
                  holding(way < 0 ? pb::Action::left : pb::Action::right));
        const View& soon = views[views.size() / 5];
        const double speed = (soon.paddle.center.x - 400) / soon.time;
        expect(about(speed, 640 * way, 1),
               "A and D should move the paddle at 640 units a second.",
               "Its velocity was ", speed, ".");
        const pb::Box end = views.back().paddle;
        expect(about(way < 0 ? end.left() : end.right(), 400 + 364 * way),
               "The paddle should stop with its end against the wall.",
               "It reached from ", end.left(), " to ", end.right(), ".");
    }
}

TEST_CASE("the paddle aims the ball", "[breakout]") {
    for (const double offset : {-40, 0, 40}) {
        const pb::Vec2 v = watch(shot({400 + offset, 500}, {0, 400}), 0.2)
                               .back()
                               .ball()
                               .velocity;
        expect(v.y < 0 && (offset == 0 ? about(v.x, 0) : v.x / offset > 2),
               "The paddle should send the ball up, and toward the end it hit.",
               "From ", offset, " off centre it left with velocity ", v, ".");
    }
}

TEST_CASE("the frame keeps the ball in", "[breakout]") {
    for (const pb::Vec2 velocity : {pb::Vec2{-600, -300}, {600, -300}}) {
        for (const double y : {60, 540}) {
            for (const View& view : watch(shot({400, y}, velocity), 0.7)) {
                const pb::Vec2 at = view.ball().position;
                expect(about(at.x, 400, 356.001) && at.y > 43.999,
                       "The ball should bounce off the sides and the top.",
                       "It got to ", at, ".");
            }
        }
    }
}

TEST_CASE("a miss brings a new ball", "[breakout]") {
    const View later = watch(miss(), 1.5).back();
    expect(later.balls.size() == 1 && later.ball().position.y < 552 &&
               !about(later.ball().position.x, 100),
           "A ball that falls past the paddle should be replaced.",
           "A second later the ball was at ", later.ball().position, ".");
}

TEST_CASE("hits are heard, and a rally's pitch rises", "[breakout]") {
    std::vector<double> pitches;
    const Replay replay = play("--ball 400,500,0,600 --frames 150");
    for (std::size_t i = 1; i < replay.size(); ++i) {
        const View before(replay[i - 1]);
        const View now(replay[i]);
        if (returned(before, now) || now.score > before.score) {
            expect(!replay[i].sounds.empty(),
                   "Each hit on a brick or the paddle should make a sound.",
                   "The one at ", now.time, " seconds was silent.");
        }
        if (returned(before, now)) {
            pitches.push_back(replay[i].sounds.front().pitch);
        }
    }
    expect(pitches.size() >= 2 && pitches[1] > pitches[0],
           "The second return of a rally should sound higher than the first.",
           pitches.size() < 2 ? "There was no second." : "It did not.");
}

TEST_CASE("the paddle goes to the pointer, and rests there", "[mouse]") {
    for (const double x : {130, 403, 650}) {
        pb::Input input;
        input.point_at({x, 300});
        const Views views = watch(idle_ball(), 0.5, input);
        for (std::size_t i = 15; i < views.size(); ++i) {
            expect(about(views[i].paddle.center.x, x, 0.5),
                   "Within a quarter of a second the paddle should be under "
                   "the pointer, and still. Move the mouse to see.",
                   "With the pointer at x = ", x, " it was at ",
                   views[i].paddle.center.x, " after ", views[i].time, " s.");
        }
    }
}
