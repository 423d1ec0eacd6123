// The clock, the lecture controls and the sound.
#include "../../common/app/sfml/audio_complaints.hpp"
#include "probe.hpp"

#include <memory>

using namespace paddleball;

TEST_CASE("A step lasts 1/fps, whatever the screen's rate") {
    for (const double fps : {0.5, 30.0, 60.0, 240.0}) {
        Played game({.fps = fps});
        game.run(240);
        CHECK(game.number() == 4 * fps);
        CHECK(game.ball().position.x == close_to(4));
    }
}

TEST_CASE("The clock neither stutters nor races after a stall") {
    StepClock clock(60);
    for (int i = 0; i < 100; ++i) {
        CHECK(clock.steps_due(1.0 / 60 + (i % 2 == 0 ? -2e-3 : 2e-3), 1) == 1);
    }
    CHECK(clock.steps_due(30, 1) == 6);
    CHECK(clock.steps_due(NAN, 1) == 0);
    CHECK(clock.steps_due(-5, 1) == 0);
    CHECK(clock.steps_due(1.0 / 60, 1) == 1);
    CHECK(StepClock(1e6).steps_due(INFINITY, 1) == 1000);
}

TEST_CASE("Stepping back retraces every step, as far as the start") {
    Played game({.presses = {{Action::serve, 99, 102}}});
    std::vector<std::pair<Vec2, int>> past;
    for (int i = 0; i < 205; ++i) {
        past.emplace_back(game.ball().position, game.serves());
        game.key("s", i % 7 < 3);
        game.tap("period");
    }
    for (; !past.empty(); past.pop_back()) {
        game.key("comma", true);
        REQUIRE(game.ball().position == past.back().first);
        REQUIRE(game.serves() == past.back().second);
        REQUIRE(game.now().trail().marks().size() == past.size());
    }
    game.tap("comma");
    game.run(3);
    CHECK(game.number() == 0);
}

TEST_CASE("The past is kept in few copies, and fewer of a big game") {
    struct Counted {
        std::shared_ptr<int> items;
        void update(const Input& /*input*/, double /*dt*/) {}
        void draw(Canvas& canvas) const {
            for (int i = 0; i < *items; ++i) {
                canvas.net();
            }
        }
    };
    const auto items = std::make_shared<int>(0);
    Timeline timeline(Playback(AnyGame(Counted{items}), 1));
    while (timeline.now().number() < 9999) {
        timeline.step({});
    }
    CHECK(items.use_count() == 40);

    *items = 400'000;
    timeline.step({});
    *items = 0;
    timeline.step({});
    CHECK(items.use_count() == 5);
    while (timeline.step_back()) {
    }
    CHECK(timeline.now().number() == 9900);
    timeline.restart();
    CHECK(timeline.now().number() == 0);
}

TEST_CASE("Slow motion spaces the same steps further apart") {
    Played game;
    for (const int steps : {16, 4, 64}) {
        game.tap("r");
        game.tap("t");
        game.run(64);
        CHECK(game.number() == steps);
        CHECK(game.ball().position.x == close_to(steps / 60.0));
    }
}

TEST_CASE("Help stops time, and Escape closes it before it quits") {
    Played game;
    const std::size_t plain = game.paint().size();
    game.tap("f1");
    game.run(5);
    CHECK(game.number() == 0);
    CHECK(game.paint().size() > plain);
    game.tap("escape");
    CHECK_FALSE(game.finished());
    game.tap("escape");
    CHECK(game.finished());
}

TEST_CASE("A session reports each step, and stops at --frames") {
    Played game({.fps = 240, .frames = 6});
    int reports = 0;
    game.on_step = [&](const Playback& /*now*/) { ++reports; };
    game.run(5);
    CHECK(reports == 6);
    CHECK(game.finished());
}

TEST_CASE("Like sounds play once, and none while muted") {
    Played game;
    game.tap("space");
    CHECK(game.advance(0.1).size() == 1);
    game.tap("m");
    game.tap("space");
    CHECK(game.advance(0.1).empty());
    CHECK(game.serves() == 2);
}

TEST_CASE("Each SFML's way of having no audio device is recognised") {
    CHECK(says_no_audio_device("Failed to open the audio device\n"));
    CHECK(says_no_audio_device("Using NULL audio backend for playback\n"));
    CHECK_FALSE(says_no_audio_device(""));
}
