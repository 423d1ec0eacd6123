#include "paint_parts.hpp"

#include <algorithm>

namespace paddleball {

Shapes paint(const Playback& playback, const Look& look) {
    std::optional<Frame> reworded;
    const Frame& frame = look.touch
                             ? reworded.emplace(for_touch(playback.frame()))
                             : playback.frame();
    Shapes shapes;
    Pen pen(shapes);
    pen.rectangle({court_center, court_center}, palette::court);
    paint_pieces(pen, frame);

    // A new pen, so that these still show when a game draws too much.
    pen = Pen(shapes);
    playback.trail().paint(pen, look.trail, look.scale);
    paint_counters(pen, frame, look.boxes);
    if (look.boxes) {
        paint_boxes(pen, frame, look.scale);
    }
    paint_messages(pen, frame);
    return shapes;
}

Box letterbox(Vec2 pixels) {
    // A minimised window can have no size at all.
    const Vec2 size{std::max(pixels.x, 1.0), std::max(pixels.y, 1.0)};
    const double scale =
        std::max(stage.half_extents.x / size.x, stage.half_extents.y / size.y);
    return {stage.center, size * scale};
}

Vec2 point_under(Vec2 pixel, Vec2 pixels) {
    const Box view = letterbox(pixels);
    const double scale = 2 * view.half_extents.x / std::max(pixels.x, 1.0);
    return view.center - view.half_extents + pixel * scale;
}

} // namespace paddleball
