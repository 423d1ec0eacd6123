// The table's true shapes: any-normal to slopes.
#include "layout.hpp"

using namespace table;

TEST_CASE("a cushion is a mirror at any angle", "[any-normal]") {
    for (const Line& cushion : cushions) {
        for (const double slant : {-60, -20, 10, 45}) {
            expect_mirror({"a cushion", cushion.at(0.5), cushion.normal},
                          slant);
        }
    }
}

TEST_CASE("a peg is round", "[round-pegs]") {
    for (const Vec2 peg : pegs) {
        for (int degrees = 20; degrees < 360; degrees += 50) {
            const Vec2 normal = turned({1, 0}, degrees);
            const Touch touch{"a peg", peg + normal * 24, normal};
            expect_mirror(touch, degrees / 3.0 - 55);
            expect_near_miss(touch);
        }
    }
}

TEST_CASE("a peg turns only a ball that is closing on it", "[round-pegs]") {
    for (const double speed : {100, 0, -100}) {
        const Moment end = play(staged({351, 330}, {speed, 0}, 6)).back();
        expect(about(end.velocity(), {std::abs(speed), 0}) &&
                   about(end.position(), {351 + std::abs(speed) / 10, 330}),
               "A ball that starts just inside a peg should bounce at once if "
               "it is heading further in, and otherwise be left alone.",
               whereabouts(end));
    }
}

TEST_CASE("a brick's corners are round", "[round-corners]") {
    for (const pb::Box& brick : bricks) {
        for (int degrees = 15; degrees < 360; degrees += 30) {
            const Vec2 normal = turned({1, 0}, degrees);
            const Vec2 corner{normal.x > 0 ? brick.right() : brick.left(),
                              normal.y > 0 ? brick.bottom() : brick.top()};
            const Touch touch{"a brick's corner", corner, normal};
            expect_mirror(touch, degrees % 45 == 0 ? -25 : 35);
            expect_near_miss(touch);
        }
    }
    expect_brick_faces(0.97);
}

TEST_CASE("both sides of a ramp are mirrors", "[slopes]") {
    for (const Line& ramp : ramps) {
        for (const double share : {0.02, 0.4, 0.98}) {
            for (const double side : {1, -1}) {
                const Touch touch{"a ramp", ramp.at(share), ramp.normal * side};
                expect_mirror(touch, -50);
                expect_mirror(touch, 50);
            }
        }
    }
}

TEST_CASE("a ramp stops at its ends, which are round", "[slopes]") {
    for (const Line& ramp : ramps) {
        for (const double end : {0, 1}) {
            const Vec2 outward = (ramp.at(end) - ramp.at(1 - end)) / 150;
            for (const double degrees : {-70, -30, 0, 40, 75}) {
                const Touch touch{"a ramp's end", ramp.at(end),
                                  turned(outward, degrees)};
                expect_mirror(touch, degrees / 2);
                expect_mirror(touch, -degrees / 2);
                expect_near_miss(touch);
            }
        }
    }
}
