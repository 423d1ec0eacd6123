/// @file
/// The pixel font, which saves every program from finding a font file.
#pragma once

#include <paddleball/core/box.hpp>

#include <string_view>
#include <vector>

namespace paddleball {

/// @addtogroup app
/// @{

/// The height of a capital, in the font's pixels. Tails hang two lower.
inline constexpr int font_height = 7;

/// From one character to the next, in the font's pixels: five and a gap.
inline constexpr int font_advance = 6;

/// The ink of `text`, in the font's pixels from its top left corner. The boxes
/// do not overlap. A character outside printable ASCII is an empty frame.
std::vector<Box> text_boxes(std::string_view text);

/// How many units wide `text` is when its capitals are `height` units tall.
double text_width(std::string_view text, double height);

/// @}

} // namespace paddleball
