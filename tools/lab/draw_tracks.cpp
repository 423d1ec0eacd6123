#include "tracks.hpp"

namespace paddleball::lab {

void Tracks::draw_shadows(Canvas& canvas, const View& view) const {
    for (const Figure& start : starts_) {
        outline(canvas, view, start, palette::white.faded(0.7));
    }
    for (const Contact& contact : contacts_) {
        fill(canvas, view, contact.ball, palette::purple.faded(0.2));
    }
}

void Tracks::draw_paths(Canvas& canvas, const View& view) const {
    for (const Leg& leg : legs_) {
        if (!view.place(Box{leg.from}) && !view.place(Box{leg.to})) {
            continue;
        }
        if (leg.joined) {
            canvas.line(view.place(leg.from), view.place(leg.to),
                        palette::yellow.faded(0.6), 1.5);
        }
        if (leg.starts_frame) {
            canvas.circle(view.place(leg.from), 2, palette::yellow);
        }
    }
}

void Tracks::draw_contacts(Canvas& canvas, const View& view) const {
    for (const Contact& contact : contacts_) {
        if (view.place(contact.ball.box())) {
            const Vec2 point = view.place(contact.point);
            canvas.circle(point, 5, palette::purple);
            draw_arrow(canvas, point, contact.normal / contact.normal.length(),
                       palette::purple);
        }
    }
}

} // namespace paddleball::lab
