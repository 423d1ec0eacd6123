// The wall in mid-court: bricks.
#include "wall.hpp"

namespace {

using Brick = pb::drawn::Brick;

// The hits left in the brick that is drawn at `box`; 0 if there is none.
int hits_at(const Moment& moment, const pb::Box& box) {
    for (const Brick& brick : moment.frame.all<Brick>()) {
        if (brick.box == box) {
            expect(brick.hits_left > 0,
                   "A brick should vanish on its last hit.", "The one at ",
                   box.center, " was drawn with ", brick.hits_left, " left.");
            return brick.hits_left;
        }
    }
    return 0;
}

// Both paddles go to the ball, or with `way` -1 keep out of its half.
pb::Input steering(const Moment& now, double way) {
    pb::Input input;
    for (const Side side : {Side::left, Side::right}) {
        const double from = way > 0 ? now.paddle(side).center.y : 300;
        input.hold(key_of(side, (now.position().y - from) * way));
    }
    return input;
}

} // namespace

TEST_CASE("a wall of bricks stands in mid-court", "[bricks][until-library]") {
    for (const Brick& brick : wall_as_built()) {
        expect(brick.box.left() >= 340 && brick.box.right() <= 460 &&
                   about(brick.box.center.y, 300, 300) &&
                   depth_in({pb::court_center, {}, 8}, brick.box) < 0,
               "Bricks should stay within 60 of the centre line, and leave the "
               "serve point clear.",
               "There is one at ", brick.box.center, ".");
    }
}

TEST_CASE("a brick mirrors the ball and takes one hit",
          "[bricks][until-library]") {
    const Bricks wall = wall_as_built();
    for (const pb::Vec2 normal : box_sides) {
        for (const Brick& brick : wall) {
            const Strike strike =
                mirror(touching(brick.box, normal), normal, 50);
            if (!strike.is_clear(wall, 1)) {
                continue;
            }
            const Moment end = strike.expect_hits(
                1, "A ball should bounce off a brick's side like a wall.")[1];
            expect(hits_at(end, brick.box) == brick.hits_left - 1,
                   "The brick that is struck should be the one to lose a hit.",
                   "The one at ", brick.box.center, " went from ",
                   brick.hits_left, " to ", hits_at(end, brick.box), ".");
            expect(end.counter("points") > 0 && end.counter("rally") == 0,
                   "A brick should earn points, and not add to the rally.",
                   "The points were ", end.counter("points"), " and the rally ",
                   end.counter("rally"), ".");
        }
    }
}

TEST_CASE("only a brick earns points", "[bricks][until-library]") {
    // This ball bounces off the paddle, and then off the top wall.
    for (const Moment& now : shoot({{60, 250}, {-700, 0}, 15, 30})) {
        expect(now.counter("points") == 0,
               "The points should be 0 until a brick is hit.", "In frame ",
               now.number, " they were ", now.counter("points"), ".");
    }
}

TEST_CASE("hits add up, and broken bricks are out of the way",
          "[bricks][until-library]") {
    // Bouncing straight up and down, the ball eats through a whole column.
    const Bricks wall = wall_as_built();
    const pb::Box first = wall[0].box;
    const double x = bricks_at(wall, {first.center.x, 300}) == 0
                         ? first.center.x
                         : pb::court_center.x;
    Playing game(options_for({{x, 300}, {0, 3000}}));
    int quiet = 0; // frames since the last hit
    while (quiet < 24 && hits_standing(game.now()) > 0) {
        const Moment before = game.now();
        const Moment& now = game.step();
        const bool hit = hits_standing(now) < hits_standing(before);
        expect(hit || now.velocity() == before.velocity() ||
                   !about(now.position().y, 300, 240),
               "A broken brick should no longer be in the way.", "In frame ",
               now.number, " the ball bounced off nothing, near ",
               now.position(), ".");
        expect(hit == (now.counter("points") > before.counter("points")),
               "The points should go up at each hit, and only then.",
               "In frame ", now.number,
               hit ? ", with a hit," : ", with no hit,", " they went from ",
               before.counter("points"), " to ", now.counter("points"), ".");
        quiet = hit ? 0 : quiet + 1;
    }
    for (const Brick& brick : game.now().frame.all<Brick>()) {
        expect(!about(brick.box.center.x, x, brick.box.half_extents.x),
               "The ball should fly through the places of broken bricks, and "
               "so break this whole column.",
               "The one at ", brick.box.center, " still had ", brick.hits_left,
               " to go.");
    }
}

TEST_CASE("a serve restores the wall", "[bricks][until-library]") {
    // The brick furthest from the paddle's level sends the ball into the goal.
    double y = 300;
    for (const Brick& brick : wall_as_built()) {
        y = std::abs(brick.box.center.y - 300) > std::abs(y - 300)
                ? brick.box.center.y
                : y;
    }
    const Replay replay = shoot({{300, y}, {900, 0}, 90, 30});
    const Moment* serve = first_moment(replay, [](const Moment& moment) {
        return moment.goals() > 0 && moment.speed() > 0;
    });
    const int whole = hits_standing(replay[0]);
    expect(serve && hits_standing(*serve) == whole,
           "Each serve should start with the whole wall.", "Of its ", whole,
           " hits, ", hits_standing(serve ? *serve : replay.back()),
           " were there.");
    expect(serve->counter("points") > 0, "A serve should not clear the points.",
           "They were 0 at the serve in frame ", serve->number, ".");
}

TEST_CASE("every later serve restores the wall too",
          "[bricks][until-library]") {
    Playing game(options_for(Shot{{100, 50}, {-600, 0}, 0, 30}));
    const int whole = hits_standing(game.now());
    int mended = 0; // serves that had something to restore
    while (mended < 2 && game.now().time < 90) {
        const int standing = hits_standing(game.now());
        const bool was_resting = game.now().speed() == 0;
        const bool rallies = standing == whole && game.now().goals() > 0;
        const Moment& now = game.step(steering(game.now(), rallies ? 1 : -1));
        if (was_resting && now.speed() > 0 && now.goals() > 1) {
            expect(hits_standing(now) == whole,
                   "Each serve should start with the whole wall.", "Of its ",
                   whole, " hits, ", hits_standing(now),
                   " were there at the serve in frame ", now.number, ".");
            mended += standing < whole ? 1 : 0;
        }
    }
}
