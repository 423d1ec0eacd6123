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

void expect_bounces(const std::vector<Wall>& walls) {
    for (const Wall& wall : walls) {
        const Replay replay = shoot({wall.start, wall.heading * 300, 20});
        pb::Vec2 mirrored = wall.heading * 300;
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

TEST_CASE("the ball's edge meets the top and bottom", "[ball-radius]") {
    expect_edge_touches(top_and_bottom);
    expect_escapes(top_and_bottom);
}

TEST_CASE("the ball's edge meets the sides", "[ball-radius][until-push-out]") {
    expect_edge_touches(sides);
    expect_escapes(sides);
}
