// The table, while its shapes are still rough.
#include "layout.hpp"

using namespace table;

TEST_CASE("the table and the ball are drawn", "[table]") {
    const Moment start = play("--ball 400,450,60,-90 --frames 1").front();
    expect(ball_at(start, {400, 450}) && about(start.ball().radius, 8) &&
               about(start.velocity(), {60, -90}),
           "A ball of radius 8 should start as the setup says, here at (400, "
           "450) with velocity (60, -90).",
           whereabouts(start));
    for (std::size_t i = 0; i < 2; ++i) {
        const auto walls = start.frame.all<pb::drawn::Wall>();
        expect(has_circle(start, pegs[i], 24) &&
                   has_line(start, cushions[i].from, cushions[i].to) &&
                   std::any_of(walls.begin(), walls.end(),
                               [&](auto& w) { return w.box == bricks[i]; }),
               "Each peg should be drawn with canvas.circle, each cushion with "
               "canvas.line and each brick with canvas.wall.",
               "One was missing or out of place on the ",
               i ? "right." : "left.");
    }
}

TEST_CASE("the ball bounces off the sides and the top", "[table]") {
    for (const double slant : {-40, 30}) {
        for (const double y : {200, 550}) {
            expect_mirror({"the left wall", {0, y}, {1, 0}}, slant);
            expect_mirror({"the right wall", {800, y}, {-1, 0}}, slant);
            expect_mirror({"the top", {y + 30, 0}, {0, 1}}, slant);
        }
    }
}

TEST_CASE("a ball that slides along a brick flies on", "[table]") {
    for (const double x : {92, 188, 612, 708}) {
        const Moment end = play(staged({x, 360}, {0, -240}, 20)).back();
        expect(about(end.position(), {x, 280}, 0.01),
               "A ball whose edge just slides along a brick's side should fly "
               "straight on.",
               whereabouts(end));
    }
}

TEST_CASE("the ball bounces off the floor", "[table][until-launcher]") {
    expect_mirror({"the floor", {60, 600}, {0, -1}}, 30);
    expect_mirror({"the floor", {740, 600}, {0, -1}}, -30);
}

TEST_CASE("the ball bounces off every face of a brick", "[table]") {
    expect_brick_faces(0.5);
}

TEST_CASE("a ball that passes a brick flies on", "[table]") {
    for (const auto& [from, velocity] :
         {std::pair{Vec2{60, 270}, Vec2{900, 0}},
          std::pair{Vec2{200, 360}, Vec2{0, -900}},
          std::pair{Vec2{70, 290}, Vec2{300, -300}}}) {
        const Moment end = play(staged(from, velocity, 1, 10)).back();
        expect(about(end.position(), from + velocity / 10),
               "Nothing is in this ball's way.", whereabouts(end));
    }
}

TEST_CASE("a brick turns a ball that starts on it, or meets its very corner",
          "[table]") {
    for (const auto& [from, velocity] :
         {std::pair{Vec2{92, 300}, Vec2{300, 0}},
          std::pair{Vec2{76, 260}, Vec2{256, 256}}}) {
        const Moment end = play(staged(from, velocity, 1, 8)).back();
        expect(about(end.velocity(), -velocity),
               say("This ball should come straight back, at ", -velocity, "."),
               whereabouts(end));
    }
}

TEST_CASE("a straight hit on a peg or a cushion comes back", "[table]") {
    for (const Vec2 peg : pegs) {
        for (const Vec2 normal : axes) {
            expect_mirror({"a peg", peg + normal * 24, normal}, 0);
        }
    }
    for (const Line& cushion : cushions) {
        for (const double share : {0.3, 0.7}) {
            expect_mirror({"a cushion", cushion.at(share), cushion.normal}, 0);
        }
    }
}

TEST_CASE("the ball does not pass through a ramp", "[table]") {
    for (const Line& ramp : ramps) {
        for (const double sixths : {1, 3, 5}) {
            const Vec2 aim = ramp.at(sixths / 6);
            for (const double up : {1, -1}) {
                const Moment end =
                    play(staged(aim + Vec2{0, 45 * up}, {0, -300 * up}, 1, 5))
                        .back();
                expect(along(end.position() - aim, ramp.normal) * up < 0,
                       say("A ramp should stand in the way at ", aim, "."),
                       whereabouts(end));
                const auto stairs = end.frame.all<pb::drawn::Wall>();
                expect(has_line(end, ramp.from, ramp.to) ||
                           std::any_of(stairs.begin(), stairs.end(),
                                       [&](auto& stair) {
                                           return about(stair.box.center, aim);
                                       }),
                       "The ramps should be drawn.", "Nothing was at ", aim,
                       ".");
            }
        }
    }
}

TEST_CASE("a fast ball meets each thing in its turn", "[table]") {
    struct Dash {
        Vec2 from;
        double way;
        double end_x;
    };
    for (const Dash& dash : {Dash{{400, 330}, 1184, 432}, // between the pegs
                             Dash{{50, 300}, 1690, 60},   // a wall and a brick
                             Dash{{400, 560}, 1216, 48}}) {
        const Moment end =
            play(staged(dash.from, {dash.way * 10, 0}, 1, 10)).back();
        expect(about(end.position(), {dash.end_x, dash.from.y}),
               say("In one step this ball should go ", dash.way,
                   " units, to and fro between its nearest neighbours, and "
                   "end at x = ",
                   dash.end_x, "."),
               whereabouts(end));
    }
}
