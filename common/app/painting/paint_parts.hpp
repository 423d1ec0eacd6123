// The layers that paint() puts together, from the bottom up.
#pragma once

#include <paddleball/app/painter.hpp>

namespace paddleball {

// Quiet text in the surround, where palette::grey would be too faint.
inline constexpr Color surround_ink{191, 198, 211};

inline constexpr double small_text = 14; // the height of its capitals

void paint_pieces(Pen& pen, const Frame& frame);
void paint_boxes(Pen& pen, const Frame& frame, double scale);
void paint_counters(Pen& pen, const Frame& frame, bool overlay);
void paint_messages(Pen& pen, const Frame& frame);

// `frame`, with prompts that speak of taps and buttons in place of keys.
Frame for_touch(Frame frame);

// A dim panel that text can be read on, whatever is behind it.
void paint_panel(Pen& pen, const Box& box, double opacity);

// Small text in the surround below the court.
void paint_footer(Pen& pen, std::string_view text, Color color, Align align);

// The tallest text, up to `height`, that is no wider than `width`.
double height_to_fit(std::string_view text, double height, double width);

// `color` moved part of the way to `other`: 0 leaves it, 1 replaces it.
Color mix(Color color, Color other, double part);

} // namespace paddleball
