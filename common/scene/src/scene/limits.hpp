// How big a scene file may be. docs/scene-files.md lists these.
#pragma once

#include <cstddef>

namespace paddleball::detail::limits {

inline constexpr std::size_t bytes = std::size_t{128} * 1024 * 1024;
inline constexpr std::size_t items = 1'000'000; // Entities; also commands.
inline constexpr std::size_t values = 1000;     // In one of those.
inline constexpr std::size_t nesting = 16;
inline constexpr std::size_t token_bytes = 1'000'000;
inline constexpr std::size_t name_bytes = 200;
inline constexpr int bounces = 1'000'000;

} // namespace paddleball::detail::limits
