// A throw cannot be caught here, so it goes straight to the back end.
#pragma once

inline namespace paddleball_checks {

// Ends the program, as the terminal's would if nothing caught the exception.
// Each back end defines it.
[[noreturn]] void end_with_exception(const char* what);

} // namespace paddleball_checks
