#include <catch.hpp>

#include <paddleball/core.hpp>
#include <paddleball/core/frame.hpp>
#include <paddleball/core/sound.hpp>

#include <array>
#include <limits>

TEST_CASE("vectors add, scale and measure") {
    pb::Vec2 position{1, 2};
    position += pb::Vec2{4, 4} * 0.5;
    CHECK(position == pb::Vec2{3, 4});
    CHECK(position.length() == 5);
    CHECK(2 * position - position / 2 == pb::Vec2{4.5, 6});
    CHECK_FALSE((position * 1e308).is_finite());
}

TEST_CASE("a box's top is its smaller y") {
    const pb::Box box{{30, 300}, {8, 48}};
    CHECK(box.left() == 22);
    CHECK(box.right() == 38);
    CHECK(box.top() == 252);
    CHECK(box.bottom() == 348);
}

TEST_CASE("the generator gives SplitMix64's sequence, and a copy follows") {
    pb::Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdaf);
    pb::Random copy = random;
    CHECK(copy.next() == random.next());
}

TEST_CASE("random numbers fill their range evenly") {
    pb::Random random(7);
    std::array<int, 6> counts{};
    for (int i = 0; i < 6000; ++i) {
        ++counts.at(random.below(6));
    }
    for (const int count : counts) {
        CHECK(count == close_to(1000, 100));
    }
}

TEST_CASE("a key is pressed for one step and held for all") {
    pb::Input input;
    input.hold(pb::Action::serve);
    CHECK(input.pressed(pb::Action::serve));
    input = input.next();
    CHECK_FALSE(input.held(pb::Action::serve));
    input.hold(pb::Action::serve);
    CHECK(input.held(pb::Action::serve));
    CHECK_FALSE(input.pressed(pb::Action::serve));
}

TEST_CASE("opposite actions make an axis, and the strongest hold counts") {
    pb::Input input;
    input.hold(pb::Action::left, 0.75);
    input.hold(pb::Action::left, 0.25);
    CHECK(input.axis(pb::Action::left, pb::Action::right) == -0.75);
    input.hold(pb::Action::right, 9);
    CHECK(input.axis(pb::Action::left, pb::Action::right) == 0.25);
}

TEST_CASE("a canvas records what it is told, in order") {
    pb::Frame frame;
    pb::Canvas canvas(frame);
    canvas.net();
    canvas.ball({1, 2}, {3, 4}, 8);
    canvas.ball({5, 6}, {0, 0}, 8);
    CHECK(frame.items.size() == 3);
    CHECK(frame.first<pb::drawn::Ball>()->velocity == pb::Vec2{3, 4});
    CHECK(frame.all<pb::drawn::Ball>().back().position == pb::Vec2{5, 6});
    CHECK_FALSE(frame.first<pb::drawn::Score>());
}

TEST_CASE("a sound has its length and its pitch") {
    const auto samples = pb::synthesise({.pitch = 500, .duration = 0.2});
    CHECK(samples.size() == 8820);
    int cycles = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        cycles += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
    }
    CHECK(cycles == close_to(100, 1));
}

TEST_CASE("a senseless sound is silent, and an endless one is cut short") {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    CHECK(pb::synthesise({.pitch = nan}).empty());
    CHECK(pb::synthesise({.duration = -1}).empty());
    CHECK(pb::synthesise({.duration = 1e300}).size() == 88200);
}
