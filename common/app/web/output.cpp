// What the game shows, plays and reports to a page.
#include "page.hpp"

#include <paddleball/app/trace.hpp>

namespace paddleball::web {

namespace {

std::uint32_t packed(Color c) {
    return std::uint32_t{c.r} << 24 | c.g << 16 | c.b << 8 | c.a;
}

struct Drawer {
    void operator()(const drawn::Rectangle& r) const {
        const Vec2 size = r.box.half_extents * 2;
        draw_rectangle(r.box.left(), r.box.top(), size.x, size.y,
                       packed(r.color));
    }

    void operator()(const drawn::Circle& c) const {
        draw_circle(c.center.x, c.center.y, c.radius, packed(c.color));
    }

    void operator()(const drawn::Line& l) const {
        draw_line(l.from.x, l.from.y, l.to.x, l.to.y, l.width, packed(l.color));
    }
};

void show(const Shapes& shapes, const Box& view) {
    set_view(view.left(), view.top(), 2 * view.half_extents.x,
             packed(surround_color));
    for (const Shape& shape : shapes) {
        std::visit(Drawer{}, shape);
    }
}

// The page reads the text at once, so only the latest need be kept.
const char* reply(std::string text) {
    static std::string latest;
    latest = std::move(text);
    return latest.c_str();
}

} // namespace

FOR_PAGE("advance") void advance(double seconds) {
    for (const Sound& sound : running().session.advance(seconds)) {
        if (const auto samples = synthesise(sound); !samples.empty()) {
            play_samples(samples.data(), samples.size(), sample_rate);
        }
    }
}

// What a window would show, on a canvas of this many pixels.
FOR_PAGE("paint") void paint_session(double width, double height) {
    show(running().session.paint(), letterbox({width, height}));
}

// The game and its trail alone, in `view`, which is given as a centre and half
// extents. `scale` is in units per pixel.
FOR_PAGE("picture")
void paint_picture(double x, double y, double half_width, double half_height,
                   double scale) {
    const Options& options = running().options;
    const Look look{options.trail, options.overlay, scale};
    show(paint(running().session.now(), look),
         {{x, y}, {half_width, half_height}});
}

// Where the lecture controls stand, as JSON.
FOR_PAGE("status") const char* status() {
    const Session& session = running().session;
    const Status& now = session.status();
    const auto field = [](const std::string& key, int value) {
        return ",\"" + key + "\":" + std::to_string(value);
    };
    return reply("{\"fps\":" + exact_text(running().options.fps) +
                 field("frame", session.now().number()) +
                 field("frames", running().options.frames.value_or(-1)) +
                 field("paused", now.paused) + field("slowdown", now.slowdown) +
                 field("overlay", now.overlay) + field("muted", now.muted) +
                 field("help", now.help) + "}");
}

// The header of --trace, and its row for this frame.
FOR_PAGE("trace") const char* trace() {
    const Playback& now = running().session.now();
    const Trace columns(now.frame());
    return reply(columns.header() + columns.row(now.number(), now.frame()));
}

} // namespace paddleball::web
