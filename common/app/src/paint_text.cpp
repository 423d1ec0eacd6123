// The layout of counters, banners and menus.
#include "paint_parts.hpp"

#include <paddleball/app/font.hpp>

#include <algorithm>

namespace paddleball {

namespace {

constexpr double small_text = 14;
constexpr std::size_t most_counters = 12;
constexpr std::size_t most_rows = 11;

struct Row {
    std::string text;
    double height = 0;
    Color color;
    bool selected = false;
};

std::vector<Row> message_rows(const Frame& frame) {
    std::vector<Row> rows;
    const auto add = [&](const std::string& text, double height, Color color,
                         bool selected) {
        if (!text.empty() && rows.size() < most_rows) {
            rows.push_back(
                {text, height_to_fit(text, height, 660), color, selected});
        }
    };
    for (const drawn::Banner& banner : frame.all<drawn::Banner>()) {
        add(banner.title, 49, palette::white, false);
        add(banner.subtitle, small_text, palette::grey, false);
    }
    for (const drawn::MenuItem& item : frame.all<drawn::MenuItem>()) {
        add(item.label, 21, item.selected ? palette::yellow : palette::grey,
            item.selected);
    }
    return rows;
}

} // namespace

double height_to_fit(std::string_view text, double height, double width) {
    const double fits = width / std::max(text_width(text, 1), 1.0);
    // Whole multiples of the font's height are the sharpest.
    const double sharp = std::floor(fits / font_height) * font_height;
    return std::min(height, sharp >= small_text ? sharp : fits);
}

void paint_panel(Pen& pen, const Box& box, double opacity) {
    pen.rectangle(box, palette::court.faded(opacity));
    pen.outline(box, 2, palette::slate);
}

void paint_footer(Pen& pen, std::string_view text, Color color, Align align) {
    const Vec2 at{align == Align::left ? 0 : court_width,
                  (court_height + stage.bottom()) / 2};
    pen.text(at, text, small_text, color, align);
}

void paint_counters(Pen& pen, const Frame& frame) {
    std::vector<drawn::Counter> counters = frame.all<drawn::Counter>();
    counters.resize(std::min(counters.size(), most_counters));

    // Each value has room for three digits, so its neighbours keep still.
    std::string line;
    std::vector<std::string> before;
    for (const drawn::Counter& counter : counters) {
        std::string value = std::to_string(counter.value);
        value.resize(std::max<std::size_t>(value.size(), 3), ' ');
        before.push_back(line);
        line += counter.name + " " + value + "  ";
    }
    const double height = height_to_fit(line, small_text, stage.right());
    const auto after = [&](const std::string& text) {
        const double gap = text.empty() ? 0 : height / font_height;
        return Vec2{text_width(text, height) + gap, stage.top() / 2};
    };
    for (std::size_t i = 0; i < counters.size(); ++i) {
        const drawn::Counter& counter = counters[i];
        pen.text(after(before[i]), counter.name, height, surround_ink,
                 Align::left);
        pen.text(after(before[i] + counter.name + " "),
                 std::to_string(counter.value), height, palette::yellow,
                 Align::left);
    }
}

void paint_messages(Pen& pen, const Frame& frame) {
    const std::vector<Row> rows = message_rows(frame);
    if (rows.empty()) {
        return;
    }
    const double gap = 22;
    Vec2 size{0, -gap};
    for (const Row& row : rows) {
        size.x = std::max(size.x, text_width(row.text, row.height));
        size.y += row.height + gap;
    }
    const Vec2 half{std::round(size.x / 2) + 52, std::round(size.y / 2) + 30};
    paint_panel(pen, {court_center, half}, 0.88);

    double top = court_center.y - size.y / 2;
    for (const Row& row : rows) {
        const Vec2 middle{court_center.x, top + row.height / 2};
        pen.text(middle, row.text, row.height, row.color);
        if (row.selected) {
            // Colour alone must not be what shows the choice.
            const Vec2 aside{text_width(row.text, row.height) / 2 + 24, 0};
            pen.text(middle - aside, ">", row.height, row.color);
            pen.text(middle + aside, "<", row.height, row.color);
        }
        top += row.height + gap;
    }
}

} // namespace paddleball
