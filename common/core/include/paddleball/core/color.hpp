/// @file
/// Colours, and the palette that the lessons use.
#pragma once

#include <cstdint>

namespace paddleball {

/// Red, green, blue and opacity, each from 0 to 255.
/// @ingroup core
struct Color {
    std::uint8_t r = 0;   ///< Red.
    std::uint8_t g = 0;   ///< Green.
    std::uint8_t b = 0;   ///< Blue.
    std::uint8_t a = 255; ///< 0 is invisible and 255 is solid.

    /// This colour, made see-through: `opacity` 0 is invisible, 1 unchanged.
    constexpr Color faded(double opacity) const {
        const double kept = opacity > 0 ? (opacity < 1 ? opacity : 1) : 0;
        return {r, g, b, static_cast<std::uint8_t>(a * kept)};
    }

    /// Equality of all four parts.
    constexpr bool operator==(const Color&) const = default;
};

/// Bright colours on a dark court, for a projector. The hues are those that
/// Okabe and Ito chose to stay distinct under the common kinds of colour
/// blindness.
/// @ingroup core
namespace palette {

inline constexpr Color court{14, 20, 36};     ///< The background.
inline constexpr Color slate{58, 70, 98};     ///< The net and the surround.
inline constexpr Color grey{156, 166, 186};   ///< Walls and quiet text.
inline constexpr Color white{244, 246, 250};  ///< The ball and text.
inline constexpr Color sky{86, 180, 233};     ///< Paddles.
inline constexpr Color orange{230, 159, 0};   ///< Bricks.
inline constexpr Color yellow{240, 228, 66};  ///< Highlights.
inline constexpr Color green{0, 158, 115};    ///< A bluish green.
inline constexpr Color blue{0, 114, 178};     ///< A deep blue.
inline constexpr Color red{213, 94, 0};       ///< A vermilion.
inline constexpr Color purple{204, 121, 167}; ///< A reddish purple.

} // namespace palette

} // namespace paddleball
