// The wall in mid-court: bricks and seams. A learner may lay their bricks out
// differently, so the shots are aimed at whatever the game draws.
#include "pong.hpp"

namespace {

using Brick = pb::drawn::Brick;

// The bricks that a shot from the left meets first, from the top down.
std::vector<Brick> front_column() {
    const Moment start = play("--ball 200,300,-1,0 --frames 1").front();
    std::vector<Brick> bricks = start.frame.all<Brick>();
    expect(!bricks.empty(), "The game should draw bricks, with canvas.brick.",
           "It drew none.");
    double front = HUGE_VAL;
    for (const Brick& brick : bricks) {
        expect(brick.box.left() >= 340 && brick.box.right() <= 460 &&
                   depth_in({pb::court_center, {}, 8}, brick.box) < 0,
               "Bricks should stay within 60 of the centre line, and leave the "
               "serve point clear.",
               "There is one at ", brick.box.center, ".");
        front = std::min(front, brick.box.left());
    }
    std::erase_if(bricks, [&](const Brick& b) { return b.box.left() > front; });
    std::sort(bricks.begin(), bricks.end(), [](const Brick& a, const Brick& b) {
        return a.box.top() < b.box.top();
    });
    return bricks;
}

// Where two bricks of the front column meet, away from the walls.
std::vector<pb::Vec2> seams() {
    const std::vector<Brick> column = front_column();
    std::vector<pb::Vec2> found;
    for (std::size_t i = 1; i < column.size(); ++i) {
        const pb::Vec2 corner{column[i].box.left(), column[i].box.top()};
        if (about(column[i - 1].box.bottom(), corner.y) &&
            about(corner.y, 300, 250)) {
            found.push_back(corner);
        }
    }
    expect(!found.empty(), "Some bricks should stand flush, one on another.",
           "There is a gap between every two.");
    return found;
}

// Puts the ball's centre at `contact` after 0.08 s, then lets it leave.
Replay aim_at(pb::Vec2 contact, pb::Vec2 velocity, int frames = 8) {
    return shoot({contact - velocity * 0.08, velocity, frames});
}

void expect_bounce(const Replay& replay, pb::Vec2 velocity, int hits,
                   std::string_view should) {
    const int done = hits_standing(replay[0]) - hits_standing(replay.back());
    expect(about(replay.back().velocity(), velocity) && done == hits,
           say(should, " That makes ", hits, hits == 1 ? " hit" : " hits",
               " and velocity ", velocity, "."),
           "It made ", done, " and left with velocity ",
           replay.back().velocity(), ".");
}

} // namespace

TEST_CASE("a brick returns the ball and takes one hit",
          "[bricks][until-library]") {
    for (const Brick& brick : front_column()) {
        const Replay replay =
            aim_at({brick.box.left() - 8, brick.box.center.y}, {400, 50});
        expect_bounce(replay, {-400, 50}, 1,
                      "A ball should bounce off a brick's side like a wall.");
        const int lost =
            static_cast<int>(replay[0].frame.all<Brick>().size() -
                             replay.back().frame.all<Brick>().size());
        expect(lost == (brick.hits_left == 1 ? 1 : 0),
               "A brick should vanish on its last hit, and not before.",
               "This one had ", brick.hits_left, " to go, and ", lost,
               " vanished.");
        expect(replay.back().counter("points") > replay[0].counter("points"),
               "A hit on a brick should earn points.", "The points stayed at ",
               replay.back().counter("points"), ".");
    }
}

TEST_CASE("a broken brick is no longer in the way", "[bricks][until-library]") {
    // The paddle follows the ball, so that it comes back along the same line.
    for (const Brick& brick : front_column()) {
        const double y = brick.box.center.y;
        if (brick.hits_left > 1 || !about(y, 300, 220)) {
            continue;
        }
        const double seconds = std::abs(y - 300) / 560;
        const pb::Action key =
            y < 300 ? pb::Action::left_up : pb::Action::left_down;
        // Sixteen steps of this length put the paddle's centre just on y.
        const double fps = 16 / seconds;
        const Replay replay = shoot({{300, y},
                                     {600, 0},
                                     static_cast<int>(1.4 * fps),
                                     fps,
                                     1,
                                     {{key, 1, 16}}});
        expect(closest(replay, &pb::Vec2::x, brick.box.left() - 7) < 0,
               "On its second visit the ball should fly through the place "
               "where the broken brick was.",
               "It bounced off the empty space.");
    }
}

TEST_CASE("a serve restores the wall", "[bricks][until-library]") {
    const pb::Box brick = front_column().front().box;
    const Replay replay =
        aim_at({brick.left() - 8, brick.center.y}, {900, 0}, 180);
    const Moment* serve = first_moment(replay, [](const Moment& moment) {
        return moment.goals() > 0 && moment.speed() > 0;
    });
    const int whole = hits_standing(replay[0]);
    expect(serve && hits_standing(*serve) == whole,
           "Each serve should start with the whole wall.", "Of its ", whole,
           " hits, ", hits_standing(serve ? *serve : replay.back()),
           " were there.");
}

TEST_CASE("a ball on a seam hits both bricks and turns once",
          "[seams][until-library]") {
    for (const pb::Vec2 seam : seams()) {
        expect_bounce(aim_at({seam.x - 8, seam.y}, {400, 100}), {-400, 100}, 2,
                      "A ball that touches two bricks at once should hit both, "
                      "and bounce once.");
    }
}

TEST_CASE("a seam is as flat as a wall", "[seams][until-library]") {
    for (const pb::Vec2 seam : seams()) {
        for (const double down : {1, -1}) {
            expect_bounce(
                aim_at({seam.x - 8, seam.y - 8 * down}, {300, 300 * down}),
                {-300, 300 * down}, 1,
                "This ball meets one brick's face and the very corner of the "
                "next. Only the face should count.");
        }
    }
}

TEST_CASE("a lone corner sends the ball straight back",
          "[seams][until-library]") {
    const std::vector<Brick> column = front_column();
    for (std::size_t i = 1; i < column.size(); ++i) {
        const pb::Box box = column[i].box;
        if (box.top() - column[i - 1].box.bottom() > 20) {
            expect_bounce(aim_at({box.left() - 8, box.top() - 8}, {300, 300}),
                          {-300, -300}, 1,
                          "An exact hit on a brick's corner, with no face to "
                          "outrank it, should reverse both x and y.");
        }
    }
}
