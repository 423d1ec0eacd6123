// A finger that drags one of Pong's paddles.
#include <catch.hpp>

#include <paddleball/app/session.hpp>

using namespace paddleball;

namespace {

// Two paddles, as the x and the y of a ball.
struct Paddles {
    Vec2 moved;
    bool menu = false;

    void update(const Input& input, double dt) {
        using enum Action;
        const Vec2 keys{input.axis(left_up, left_down),
                        input.axis(right_up, right_down)};
        moved += keys * 560 * dt;
    }

    void draw(Canvas& canvas) const {
        canvas.ball(moved, {}, 8);
        if (menu) {
            canvas.menu_item("Row", true);
        }
    }
};

Vec2 after_a_second(Session& session) {
    for (int picture = 0; picture < 60; ++picture) {
        session.advance(1.0 / 60);
    }
    return session.now().frame().all<drawn::Ball>().at(0).position;
}

} // namespace

TEST_CASE("each paddle goes as far as the finger on its half") {
    for (const double fps : {30, 60, 240}) {
        SessionSettings settings;
        settings.fps = fps;
        Session session(settings, AnyGame(Paddles{}));
        session.drag(700, -200);
        for (int nudge = 0; nudge < 100; ++nudge) {
            session.drag(100, 1.5);
            session.advance(1.0 / 60);
        }
        const Vec2 moved = after_a_second(session);
        CHECK(std::abs(moved.x - 150) <= 280 / fps);
        CHECK(std::abs(moved.y + 200) <= 280 / fps);
        CHECK(after_a_second(session) == moved);
    }
}

TEST_CASE("a drag does not move through a menu, or outlast a pause") {
    Session choosing(SessionSettings{}, AnyGame(Paddles{.menu = true}));
    choosing.drag(100, 200);
    CHECK(after_a_second(choosing) == Vec2{});

    Session paused(SessionSettings{}, AnyGame(Paddles{}));
    paused.drag(100, 200);
    paused.command(Command::pause);
    paused.command(Command::pause);
    CHECK(after_a_second(paused) == Vec2{});
}

TEST_CASE("a drag is new input, after a step back") {
    Session session(SessionSettings{}, AnyGame(Paddles{}));
    after_a_second(session);
    session.command(Command::back);
    session.drag(100, 200);
    session.command(Command::step);
    CHECK(session.now().frame().all<drawn::Ball>().at(0).position.x > 0);
}
