// Text around the court: the counters and the footer.
#include "paint_parts.hpp"

#include <paddleball/app/font.hpp>

#include <algorithm>

namespace paddleball {

namespace {

constexpr std::size_t most_counters = 12;

} // namespace

double height_to_fit(std::string_view text, double height, double width) {
    const double fits = width / std::max(text_width(text, 1), 1.0);
    // Whole multiples of the font's height are the sharpest.
    const double sharp = std::floor(fits / font_height) * font_height;
    return std::min(height, sharp >= small_text ? sharp : fits);
}

void paint_footer(Pen& pen, std::string_view text, Color color, Align align) {
    const Vec2 at{align == Align::left ? 0 : court_width,
                  (court_height + stage.bottom()) / 2};
    pen.text(at, text, small_text, color, align);
}

void paint_counters(Pen& pen, const Frame& frame, bool overlay) {
    std::vector<drawn::Counter> counters = frame.all<drawn::Counter>();
    std::erase_if(counters, [overlay](const drawn::Counter& counter) {
        return counter.debug && !overlay;
    });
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

} // namespace paddleball
