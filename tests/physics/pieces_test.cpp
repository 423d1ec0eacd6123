// The rules that are public as plain functions.
#include "stage.hpp"

#include <limits>
#include <numbers>

TEST_CASE("slab gives the times between two edges") {
    const Interval forward = slab(0, 100, 10, 30).value();
    CHECK(forward.entry == 0.1);
    CHECK(forward.exit == 0.3);
    CHECK(slab(40, -100, 10, 30).value().entry == 0.1);
    CHECK(std::isinf(slab(20, 0, 10, 30).value().exit));
    CHECK_FALSE(slab(10, 0, 10, 30));
    CHECK_FALSE(slab(31, 0, 10, 30));
}

TEST_CASE("sweep finds the first touch") {
    const Symmetry turn{GENERATE(range(0, 8))};
    const auto shoot = [&](Vec2 from, Vec2 velocity, double duration = 1) {
        return sweep({turn.apply(from), {5, 5}}, turn.apply(velocity),
                     {{}, turn.swap(Vec2{20, 10})}, duration);
    };

    const Hit side = shoot({-75, 0}, {200, 10}).value();
    CHECK(side.entry == 0.25);
    CHECK(side.exit == 0.5);
    CHECK(turn.undo(side.normal) == Vec2{-1, 0});

    const Hit corner = shoot({-25.3, -15.3}, {0.7, 0.7}).value();
    CHECK(turn.undo(corner.normal) == Vec2{-1, -1});

    CHECK(shoot({-75, 0}, {200, 0}, 0.25));               // At the very end.
    CHECK_FALSE(shoot({-75, 0}, {200, 0}, 0.24));         // Too short.
    CHECK_FALSE(shoot({-75, 0}, {-200, 0}));              // Behind it.
    CHECK_FALSE(shoot({-25, 0}, {-200, 0}));              // Leaving.
    CHECK_FALSE(shoot({-75, -15 + 1e-12}, {200, 1e-14})); // Sliding.
    CHECK_FALSE(shoot({-25.3, -14.7}, {0.7, -0.7}));      // Grazing.
    CHECK_FALSE(shoot({0, 0}, {200, 0}));                 // Inside.
    CHECK_FALSE(shoot({0, 0}, {0, 0}));
    CHECK_FALSE(shoot({-25, 0}, {0, 0}));
    CHECK(shoot({-25 + 1e-12, 0}, {200, 0}).value().entry == 0);
}

TEST_CASE("reflect flips only what is heading in") {
    CHECK(reflect({3, 4}, {-1, 0}) == Vec2{-3, 4});
    CHECK(reflect({3, 4}, {1, 0}) == Vec2{3, 4});
    CHECK(reflect({3, 4}, {-1, -1}) == Vec2{-3, -4});
}

TEST_CASE("deflect turns in proportion to the offset, up to the ends") {
    const Symmetry turn{GENERATE(range(0, 8))};
    for (const double offset : {-1.5, -1.0, -0.3, 0.0, 0.5, 1.0, 2.0}) {
        const double angle =
            std::fmax(-1, std::fmin(offset, 1)) * 89 * std::numbers::pi / 180;
        const Vec2 velocity = deflect(
            {turn.apply(Vec2{16, 56 * offset}), {8, 8}},
            {{}, turn.swap(Vec2{8, 48})}, turn.apply(Vec2{1, 0}), 500, 89);
        const Vec2 expected = Vec2{std::cos(angle), std::sin(angle)} * 500;
        CHECK((turn.undo(velocity) - expected).length() < 1e-12);
    }
}

TEST_CASE("fold and predict follow a ball between two walls") {
    const double none = std::numeric_limits<double>::infinity();
    CHECK(fold(50, 10, 110) == 50);
    CHECK(fold(130, 10, 110) == 90);
    CHECK(fold(230, 10, 110) == 30);
    CHECK(fold(-1000, 10, 110) == 20);
    CHECK(fold(-1000, 10, none) == 1020);
    CHECK(fold(1000, 10, none) == 1000);
    CHECK(fold(7, 10, 10) == 10);

    CHECK(predict({0, 50}, {100, 40}, Axis::vertical, 200, 10, 110) == 90);
    CHECK(predict({50, 0}, {40, -100}, Axis::horizontal, -200, 10, 110) == 90);
    CHECK_FALSE(predict({0, 50}, {-100, 40}, Axis::vertical, 200, 10, 110));
    CHECK_FALSE(predict({0, 50}, {0, 40}, Axis::vertical, 200, 10, 110));
}
