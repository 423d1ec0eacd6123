// What a learner's code calls when one of Clang's checks on it fails. In
// WebAssembly these mistakes would not crash by themselves.
#include "mistakes.hpp"

#include <cstdio>
#include <cstdlib>

inline namespace paddleball_checks {

void stop_at_mistake(const char* mistake) {
    std::fflush(stdout);
    std::fprintf(stderr, "runtime error: %s\n", mistake);
    std::abort();
}

} // namespace paddleball_checks

// A page has no shell, so every command fails, as "pause" does on Linux.
extern "C" int system(const char* command) {
    return command ? -1 : 0;
}

extern "C" void __ubsan_handle_type_mismatch_minimal_abort() {
    stop_at_mistake("null pointer");
}

extern "C" void __ubsan_handle_out_of_bounds_minimal_abort() {
    stop_at_mistake("index out of bounds");
}

extern "C" void __ubsan_handle_missing_return_minimal() {
    stop_at_mistake("missing return");
}
