// SFML aborts the program when there is no display, so we look first.
#pragma once

#include <string>

namespace paddleball {

// Why a window cannot be opened, or nothing if it can.
std::string display_problem();

} // namespace paddleball
