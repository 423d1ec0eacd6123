#include <paddleball/core/effects.hpp>
#include <paddleball/core/frame.hpp>

#include <catch.hpp>

#include <vector>

using namespace paddleball;

namespace {

Frame frame_of(const Effects& effects) {
    Frame frame;
    Canvas canvas(frame);
    effects.draw(canvas);
    return frame;
}

std::vector<Box> rectangles(const Effects& effects) {
    std::vector<Box> boxes;
    for (const auto& shape : frame_of(effects).all<drawn::Rectangle>()) {
        boxes.push_back(shape.box);
    }
    return boxes;
}

Effects burst(std::uint64_t seed) {
    Effects effects(seed);
    effects.sparks({100, 200}, palette::sky, 12);
    effects.update(0.1);
    return effects;
}

} // namespace

TEST_CASE("Sparks fly a short way from where they were thrown") {
    const std::vector<Box> sparks = rectangles(burst(1));
    REQUIRE(sparks.size() == 12);
    for (const Box& spark : sparks) {
        const double distance = (spark.center - Vec2{100, 200}).length();
        CHECK(distance > 0);
        CHECK(distance < 30);
    }
}

TEST_CASE("The seed decides the sparks, and a copy carries on alike") {
    CHECK(rectangles(burst(1)) == rectangles(burst(1)));
    CHECK(rectangles(burst(1)) != rectangles(burst(2)));

    Effects original = burst(1);
    Effects copy = original;
    for (Effects* effects : {&original, &copy}) {
        effects->sparks({0, 0});
        effects->update(0.1);
    }
    CHECK(rectangles(original) == rectangles(copy));
}

TEST_CASE("A flash swells and a trail shrinks, and both fade") {
    Effects effects;
    effects.flash({{30, 300}, {8, 48}});
    effects.trail({400, 300}, 8);
    const Frame before = frame_of(effects);
    effects.update(0.1);
    const Frame after = frame_of(effects);

    const auto flash = after.all<drawn::Rectangle>().at(0);
    CHECK(flash.box.half_extents.x > 8);
    CHECK(flash.color.a < before.all<drawn::Rectangle>().at(0).color.a);

    const auto trail = after.all<drawn::Circle>().at(0);
    CHECK(trail.radius > 0);
    CHECK(trail.radius < 8);
    CHECK(trail.color.a < before.all<drawn::Circle>().at(0).color.a);
}

TEST_CASE("Every effect is over in half a second") {
    Effects effects;
    effects.sparks({0, 0}, palette::white, 100);
    effects.flash({{30, 300}, {8, 48}});
    effects.trail({400, 300}, 8);
    effects.update(0.5);
    CHECK(frame_of(effects).items.empty());
}

TEST_CASE("The oldest effects make room for new ones") {
    Effects effects;
    effects.trail({400, 300}, 8);
    effects.sparks({0, 0}, palette::white, 1'000'000);
    CHECK(frame_of(effects).items.size() == Effects::capacity);
    CHECK(frame_of(effects).all<drawn::Circle>().empty());
}
