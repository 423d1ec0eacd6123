// The ball and the walls: moving-ball to ball-radius.
#include "pong.hpp"

namespace {

struct Wall {
    std::string_view name;
    double pb::Vec2::*axis;
    double line;
    pb::Vec2 start;   // 41 units away, clear of the paddles
    pb::Vec2 heading; // one unit toward the wall, and a little along it
};

const std::vector<Wall> top_and_bottom{
    {"top", &pb::Vec2::y, 0, {200, 41}, {0.25, -1}},
    {"bottom", &pb::Vec2::y, 600, {200, 559}, {-0.25, 1}}};

const std::vector<Wall> sides{
    {"left", &pb::Vec2::x, 0, {41, 100}, {-1, 0.25}},
    {"right", &pb::Vec2::x, 800, {759, 100}, {1, -0.25}}};

// The directions from the middle of the court to each corner.
const std::vector<pb::Vec2> corners{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

// A shot that starts `gap` from a corner's two walls, and nears them at `rate`.
Replay shoot_into(pb::Vec2 corner, pb::Vec2 gap, pb::Vec2 rate) {
    return shoot(
        {{400 + corner.x * (400 - gap.x), 300 + corner.y * (300 - gap.y)},
         {corner.x * rate.x, corner.y * rate.y},
         20});
}

void expect_bounces(const std::vector<Wall>& walls) {
    for (const Wall& wall : walls) {
        // The fraction is for an `abs` that knows only whole numbers.
        pb::Vec2 mirrored = wall.heading * 300.4;
        const Replay replay = shoot({wall.start, mirrored, 20});
        mirrored.*wall.axis *= -1;
        expect(about(replay.back().velocity(), mirrored),
               say("The ball should bounce off the ", wall.name,
                   " wall and leave with velocity ", mirrored, "."),
               "After 20 frames it was at ", replay.back().position(),
               " with velocity ", replay.back().velocity(), ".");
        const double gap = closest(replay, wall.axis, wall.line);
        expect(about(gap, 4, 10),
               say("The ball should turn at the ", wall.name, " wall."),
               "Its centre turned ", std::abs(gap), " units ",
               gap > 0 ? "short of it." : "past it.");
    }
}

void expect_edge_touches(const std::vector<Wall>& walls) {
    for (const Wall& wall : walls) {
        const Replay replay = shoot({wall.start, wall.heading * 60, 60});
        const double gap = closest(replay, wall.axis, wall.line);
        expect(about(gap, 8, 1.5),
               say("The ball should turn when its edge meets the ", wall.name,
                   " wall, with its centre one radius (8 units) away."),
               "Its centre turned ", std::abs(gap), " units ",
               gap > 0 ? "from the wall." : "inside the wall.");
    }
}

void expect_escapes(const std::vector<Wall>& walls) {
    for (const Wall& wall : walls) {
        const pb::Vec2 sunk = wall.start + wall.heading * 38;
        const Replay replay = shoot({sunk, wall.heading * -60, 20});
        expect(turns(replay, wall.axis) == 0,
               say("A ball that is touching the ", wall.name,
                   " wall but already leaving it should keep going."),
               "It changed direction ", turns(replay, wall.axis),
               " times in 20 frames.");
    }
}

} // namespace

TEST_CASE("the ball starts where it is put", "[moving-ball]") {
    const Moment start = play("--ball 200,300,60,-90 --frames 1").front();
    expect(about(start.position(), {200, 300}) &&
               about(start.velocity(), {60, -90}),
           "The ball should start at setup.ball_position, here (200, 300), "
           "with setup.ball_velocity, here (60, -90).",
           "It started at ", start.position(), " with velocity ",
           start.velocity(), ".");
    expect(about(start.ball().radius, 8), "The ball's radius should be 8.",
           "It is ", start.ball().radius, ".");
}

TEST_CASE("the ball covers its velocity in a second, at any frame rate",
          "[moving-ball]") {
    for (const int fps : {60, 20}) {
        const pb::Vec2 end =
            shoot({{200, 300}, {60, -90}, fps, 1.0 * fps}).back().position();
        expect(about(end, {260, 210}),
               "From (200, 300) at (60, -90) units a second, the ball should "
               "reach (260, 210) in one second. Each step moves it by "
               "velocity times dt.",
               "After ", fps, " steps of 1/", fps, " s it was at ", end, ".");
    }
}

TEST_CASE("the ball bounces off the top and bottom", "[wall-bounce]") {
    expect_bounces(top_and_bottom);
}

TEST_CASE("the ball bounces off the sides", "[wall-bounce][until-push-out]") {
    expect_bounces(sides);
}

// Whoever has mended this lesson's flaw stops the ball, or serves it afresh.
TEST_CASE("a side returns the ball, or else ends the rally",
          "[push-out][until-score]") {
    for (const pb::Vec2 corner : corners) {
        for (const double y : {12, 150}) {
            const Replay replay = shoot_into(corner, {12, y}, {300, 270});
            const pb::Vec2 wanted{corner.x * -300,
                                  corner.y * (y < 100 ? -270 : 270)};
            const auto has_ended = [](const Moment& now) {
                return now.speed() == 0 || about(now.position().x, 400, 100);
            };
            const Moment& end = replay.back();
            expect(end.goals() > 0 || first_moment(replay, has_ended) ||
                       (about(end.velocity(), wanted) &&
                        about(end.position().x, 400 + corner.x * 298, 8)),
                   say("This ball should bounce as its edge meets the side, "
                       "and come back at ",
                       wanted, "."),
                   "It ended at ", end.position(), " with velocity ",
                   end.velocity(), ".");
        }
    }
}

TEST_CASE("the ball bounces again and again", "[wall-bounce]") {
    const Replay replay = shoot({{200, 301}, {0, -900}, 120});
    expect(turns(replay, &pb::Vec2::y) == 3 &&
               about(replay.back().speed(), 900),
           "In two seconds this ball should bounce three times, and keep its "
           "speed of 900.",
           "It bounced ", turns(replay, &pb::Vec2::y), " times, and ended at ",
           "speed ", replay.back().speed(), ".");
}

TEST_CASE("the ball comes out of a corner", "[wall-bounce][until-push-out]") {
    for (const pb::Vec2 corner : corners) {
        const Moment end = shoot_into(corner, {12, 12}, {300, 300}).back();
        expect(about(end.velocity(), corner * -300) &&
                   about(end.position().x, 400, 380) &&
                   about(end.position().y, 300, 280),
               "A ball that passes two walls in one step should bounce off "
               "both. Does an `else` skip one of the tests?",
               "After 20 frames it was at ", end.position(), " with velocity ",
               end.velocity(), ".");
    }
}

TEST_CASE("the ball's edge meets the top and bottom", "[ball-radius]") {
    expect_edge_touches(top_and_bottom);
    expect_escapes(top_and_bottom);
}

TEST_CASE("the ball's edge meets the sides", "[ball-radius][until-push-out]") {
    expect_edge_touches(sides);
    expect_escapes(sides);
}

TEST_CASE("touching one wall does not hide another",
          "[ball-radius][until-push-out]") {
    const auto expect_turn = [](double gap) {
        expect(about(gap, 8, 1.5),
               "A ball that slides along one wall should still turn 8 units "
               "from the next. Does an `else` skip one of the tests?",
               "Its centre came to ", gap, " from it.");
    };
    for (const pb::Vec2 corner : corners) {
        expect_turn(closest(shoot_into(corner, {12, 3}, {60, -6}), &pb::Vec2::x,
                            400 + 400 * corner.x));
        expect_turn(closest(shoot_into(corner, {3, 12}, {-6, 60}), &pb::Vec2::y,
                            300 + 300 * corner.y));
    }
}
