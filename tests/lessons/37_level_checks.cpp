// Levels, and keeping the ball out of the ruts that they make.
#include "breakout/outings.hpp"

#include <checks.hpp>

#include <algorithm>

using namespace breakout;

namespace {

pb::Vec2 cell(int row, int column) {
    return {62.0 + 52 * column, 106.0 + 20 * row};
}

// A shot down onto a cell in the top row. Off the top wall it comes again.
Views drop_on(int column, double seconds) {
    return watch(shot({cell(0, column).x, 60}, {0, 400}, "every-kind"),
                 seconds);
}

const pb::drawn::Brick* brick_at(const View& view, pb::Vec2 center) {
    const auto found = std::find_if(
        view.bricks.begin(), view.bricks.end(),
        [&](const auto& b) { return about(b.box.center, center); });
    return found == view.bricks.end() ? nullptr : &*found;
}

bool same_layout(const View& a, const View& b) {
    return std::equal(a.bricks.begin(), a.bricks.end(), b.bricks.begin(),
                      b.bricks.end(), [](const auto& x, const auto& y) {
                          return x.box == y.box && x.hits == y.hits;
                      });
}

} // namespace

TEST_CASE("the game takes --level", "[levels]") {
    // Flags are split at spaces, so the file is named from its own folder.
    const struct Visit {
        std::filesystem::path home = std::filesystem::current_path();
        Visit() { current_path(lesson_folder("levels")); }
        ~Visit() { current_path(home); }
    } visit;
    const View start(play("--level heart.txt --frames 1").front());
    expect(start.bricks.size() != 112, "--level should replace the wall.",
           "The classic wall was still there.");
}

TEST_CASE("a level's cells become bricks", "[levels]") {
    const View start = drop_on(0, 0).front();
    expect(start.bricks.size() == 7 && brick_at(start, cell(2, 13)),
           "This level should have 7 bricks, each in its row and column.",
           "It had ", static_cast<double>(start.bricks.size()), ".");
    for (const int column : {0, 2, 4, 6}) {
        const int score = drop_on(column, 0.1).back().score;
        expect(score == column + 1, "Y, G, O and R should score 1, 3, 5 and 7.",
               "The one worth ", column + 1, " scored ", score, ".");
    }
}

TEST_CASE("a tough brick shows its damage", "[levels]") {
    std::string seen;
    for (const View& view : drop_on(10, 0.6)) {
        const pb::drawn::Brick* brick = brick_at(view, cell(0, 10));
        const std::string now =
            brick ? say(brick->hits_left, " of ", brick->hits, ", ") : "gone.";
        seen += seen.ends_with(now) ? "" : now;
    }
    expect(seen == "3 of 3, 2 of 3, 1 of 3, gone.",
           "A 3 should be drawn with its hits left, and break on the third.",
           "It was: ", seen);
}

TEST_CASE("steel never breaks", "[levels]") {
    const View end = drop_on(12, 0.4).back();
    const bool drawn =
        std::any_of(end.walls.begin(), end.walls.end(),
                    [](const auto& b) { return about(b.center, cell(0, 12)); });
    expect(drawn && end.score == 0 && end.ball().position.y < 96,
           "An X should be a wall: drawn with canvas.wall, solid, and worth "
           "nothing.",
           drawn ? "The ball passed it, or scored." : "It was not drawn.");
}

TEST_CASE("a cleared wall leads to the next level", "[next-level]") {
    Autopilot pilot({});
    const View start = pilot.now();
    expect(pilot.game().now().counter("level") == 1,
           "The first level should be called 1.", "It was ", start.level, ".");
    pilot.clear_wall();
    const View& next = pilot.now();
    expect(next.level == 2 && !next.bricks.empty() && !same_layout(start, next),
           "Level 2 should follow the first wall, with bricks of its own.",
           "Level ", next.level, " came, with ", next.hits_standing(),
           " hits to make.");
    expect(next.balls.size() == 1 && next.speed() == 0 && next.score >= 448,
           "A new level should keep the score, and wait for a serve.",
           "The score was ", next.score, " and the speed ", next.speed(), ".");
}

TEST_CASE("there are five levels or more, all different", "[level-design]") {
    const Views levels = tour_levels(5);
    expect(levels.size() == 5, "A good player should get through five levels.",
           "In three games the furthest was ", levels.back().level, ".");
    for (std::size_t i = 0; i < levels.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            expect(!same_layout(levels[i], levels[j]),
                   "Each level should be a new one.", "Level ", levels[i].level,
                   " repeats level ", levels[j].level, ".");
        }
    }
}

TEST_CASE("a flat ball is made steeper, at the same speed", "[endless-loops]") {
    for (const double vy : {0, -5, 5}) {
        const Views views = watch(shot({400, 400}, {600, vy}), 3);
        const std::size_t steep =
            first_change(views, [](const View&, const View& now) {
                const pb::Vec2 v = now.ball().velocity;
                return std::abs(v.y) > 0.35 * std::abs(v.x);
            });
        expect(steep > 0, "A ball should not cross the court flat for ever.",
               "After 3 seconds its velocity was ",
               views.back().ball().velocity, ".");
        expect(about(views[steep].speed(), views[0].speed(), 0.1),
               "Turning the ball should not change its speed.", "It became ",
               views[steep].speed(), ".");
    }
}

TEST_CASE("a ball finds its way out of a loop", "[endless-loops]") {
    // Round a diamond, and straight up and down.
    for (const pb::Vec2 velocity : {pb::Vec2{384, 208}, {0, 400}}) {
        Autopilot pilot(trapped(velocity));
        expect(pilot.play_until(60,
                                [](const View&, const View& now) {
                                    return now.ball().position.y > 300;
                                }),
               "A ball that only ever meets walls should be knocked off its "
               "path.",
               "After a minute it was still in the steel room.");
    }
}

TEST_CASE("an ordinary bounce is still a mirror", "[endless-loops]") {
    const View end = watch(shot({100, 450}, {-400, -250}), 0.3).back();
    expect(about(end.ball().velocity, {400, -250}),
           "One bounce off a wall should be left alone, so players can aim.",
           "(-400, -250) became ", end.ball().velocity, ".");
}
