// Reading the value of each flag. Each returns false if the text is bad.
#pragma once

#include <paddleball/app/options.hpp>

namespace paddleball {

bool read_fps(std::string_view text, Options& options);
bool read_seed(std::string_view text, Options& options);
bool read_ball(std::string_view text, Options& options);
bool read_press(std::string_view text, Options& options);
bool read_point(std::string_view text, Options& options);
bool read_frames(std::string_view text, Options& options);
bool read_columns(std::string_view text, Options& options);
bool read_rows(std::string_view text, Options& options);
bool read_picture(std::string_view text, Options& options);
bool read_zoom(std::string_view text, Options& options);
bool read_trail(std::string_view text, Options& options);
bool read_bind(std::string_view text, Options& options);
bool read_level(std::string_view text, Options& options);

} // namespace paddleball
