#pragma once

inline namespace paddleball_checks {

// Crashes, with words that docs/site/workbench/running/mishaps.js looks for.
[[noreturn]] void stop_at_mistake(const char* mistake);

} // namespace paddleball_checks
