// The painter, the font, the trail, the picture and the trace.
#include <catch.hpp>

#include <paddleball/app/font.hpp>
#include <paddleball/app/painter.hpp>
#include <paddleball/app/picture.hpp>
#include <paddleball/app/trace.hpp>
#include <paddleball/core/random.hpp>

#include <algorithm>
#include <climits>
#include <functional>

using namespace paddleball;

namespace {

// A game that draws whatever `script` says for each frame number.
Playback played(std::function<void(Canvas&, int)> script, int steps = 0) {
    struct Scripted {
        std::function<void(Canvas&, int)> script;
        int number = 0;
        void update(const Input& /*input*/, double /*dt*/) { ++number; }
        void draw(Canvas& canvas) const { script(canvas, number); }
    };
    Playback playback(AnyGame(Scripted{std::move(script)}), 0.1);
    while (playback.number() < steps) {
        playback.step({});
    }
    return playback;
}

void draw_everything(Canvas& canvas, Vec2 a, Vec2 b, int count) {
    canvas.ball(a, b, b.x);
    canvas.paddle({a, b});
    canvas.brick({a, b}, palette::red, count, -(count / 2));
    canvas.wall({a, b});
    canvas.pickup({a, b}, "<&\n\xff");
    canvas.score(count, count);
    canvas.counter("a,\"b\"", count);
    canvas.circle(a, b.y);
    canvas.line(a, b, palette::red, b.x);
    canvas.text(a, "x", b.y);
}

} // namespace

TEST_CASE("Every printable character has a glyph of its own") {
    std::vector<std::vector<Box>> seen{text_boxes("\t")};
    for (char c = ' '; c <= '~'; ++c) {
        const std::vector<Box> glyph = text_boxes({&c, 1});
        CAPTURE(c);
        CHECK(std::count(seen.begin(), seen.end(), glyph) == 0);
        seen.push_back(glyph);
    }
    CHECK(text_width("caf\xc3\xa9", 14) == text_width("cafe", 14));
}

TEST_CASE("Letterboxing shows the whole stage, unstretched") {
    CHECK(letterbox({880, 680}) == stage);
    CHECK(letterbox({2000, 340}).half_extents == Vec2{2000, 340});
    CHECK(letterbox({440, 1000}).half_extents == Vec2{440, 1000});
    CHECK(letterbox({0, 0}).half_extents.is_finite());
    CHECK(point_under({800, 20}, {2000, 340}) == Vec2{0, 0});
}

TEST_CASE("Counters stay above the court, however many there are") {
    const Shapes shapes = paint(played([](Canvas& canvas, int) {
        for (int i = 0; i < 50; ++i) {
            canvas.counter("longest rally", INT_MIN);
        }
    }));
    REQUIRE(shapes.size() > 1);
    CHECK(std::all_of(shapes.begin() + 1, shapes.end(), [](const Shape& s) {
        const Box box = std::get<drawn::Rectangle>(s).box;
        return box.bottom() < 0 && box.right() <= stage.right();
    }));
}

TEST_CASE("A brick cracks further with each hit") {
    for (const int hits_left : {3, 2, 1}) {
        const Shapes shapes = paint(played([&](Canvas& canvas, int) {
            canvas.brick({{50, 50}, {26, 10}}, palette::red, hits_left, 3);
        }));
        CHECK(std::count_if(shapes.begin(), shapes.end(), [](const Shape& s) {
                  return std::holds_alternative<drawn::Line>(s);
              }) == 3L * (3 - hits_left));
    }
}

TEST_CASE("The trail breaks at a jump, but not for a fast ball") {
    const auto serve_at_3 = [](Canvas& canvas, int n) {
        canvas.ball({n % 3 * 300.0, 50}, {3000, 0}, 8);
    };
    const auto marks = played(serve_at_3, 4).trail().marks();
    REQUIRE(marks.size() == 5);
    CHECK(marks[2].from == marks[1].position);
    CHECK(marks[3].from == marks[3].position);
    CHECK(played(serve_at_3, 1500).trail().marks().size() == 1000);
}

TEST_CASE("A picture ignores a difference in the last bits") {
    const auto at = [](double x) {
        const auto ball = [x](Canvas& c, int) { c.ball({x, 20}, {}, 8); };
        return picture(played(ball), {.zoom = Zoom{{100, 20}, 40}});
    };
    CHECK(at(100.3) == at(100.3 + 1e-9));
    CHECK(at(100.3) != at(100.4));
    CHECK_THAT(at(100.3), mentions("viewBox=\"80 5 40 30\""));
}

TEST_CASE("Wild numbers give a finite picture and a well-formed trace") {
    const double inf = HUGE_VAL;
    const std::vector<double> wild{std::nan(""), inf, -inf, 1e308, -1e308,
                                   1e-320,       0,   -8,   300};
    Random random;
    const auto any = [&] {
        return Vec2{wild[random.below(9)], wild[random.below(9)]};
    };
    const auto script = [&](Canvas& canvas, int) {
        draw_everything(canvas, any(), any(),
                        random.chance(0.5) ? INT_MIN : INT_MAX);
    };
    for (int i = 0; i < 300; ++i) {
        const Playback playback = played(script, 2);
        const std::string svg = picture(playback, {.overlay = true});
        REQUIRE_THAT(svg, !mentions("nan") && !mentions("inf") &&
                              !mentions("e+") && !mentions("&"));
        const Trace trace(playback.frame());
        const std::string header = trace.header();
        const std::string row = trace.row(1, playback.frame());
        REQUIRE(std::count(row.begin(), row.end(), ',') ==
                std::count(header.begin(), header.end(), ','));
    }
}

TEST_CASE("Huge counts give bounded output") {
    const Playback playback = played([](Canvas& canvas, int) {
        canvas.banner(std::string(1'000'000, 'W'));
        for (int i = 0; i < 20'000; ++i) {
            draw_everything(canvas, {50, 50}, {20, 10}, i);
            canvas.menu_item("again", true);
        }
    });
    CHECK(paint(playback).size() < 410'000);
    CHECK(Trace(playback.frame()).row(1, playback.frame()).size() < 200);
}

TEST_CASE("The trace keeps its columns when things disappear") {
    Frame frame;
    Canvas canvas(frame);
    canvas.paddle({{30, 250}, {8, 48}});
    canvas.paddle({{770, 300.5}, {8, 48}});
    canvas.brick({});
    canvas.score(2, 11);
    canvas.counter("best rally", 7);
    const Trace trace(frame);
    CHECK(trace.header() == "frame,x,y,vx,vy,speed,left_y,right_y,left_score,"
                            "right_score,best_rally,bricks\n");
    CHECK(trace.row(1, frame) == "1,,,,,,250,300.5,2,11,7,1\n");
    canvas.ball({0.1, -0.0}, {-300, 400}, 8);
    CHECK(trace.row(2, frame) == "2,0.1,0,-300,400,500,250,300.5,2,11,7,1\n");
    CHECK(trace.row(3, {}) == "3,,,,,,,,,,,0\n");
}

TEST_CASE("A traced number reads back exactly") {
    Random random;
    for (int i = 0; i < 1000; ++i) {
        const double number = random.between(-1000, 1000) / 3;
        REQUIRE(std::stod(exact_text(number)) == number);
    }
    CHECK(exact_text(-NAN) == "nan");
    CHECK(exact_text(-INFINITY) == "-inf");
}

TEST_CASE("a debug counter is traced, but painted only with the overlay") {
    struct Counting {
        bool counts = false;

        void update(const Input& /*input*/, double /*dt*/) {}
        void draw(Canvas& canvas) const {
            if (counts) {
                canvas.debug_counter("tests", 5);
            }
        }
    };
    const Playback plain(AnyGame(Counting{}), 1);
    const Playback counting(AnyGame(Counting{true}), 1);
    CHECK(Trace(counting.frame()).header() == "frame,x,y,vx,vy,speed,tests\n");
    CHECK(paint(counting).size() == paint(plain).size());
    CHECK(paint(counting, {.boxes = true}).size() >
          paint(plain, {.boxes = true}).size());
}
