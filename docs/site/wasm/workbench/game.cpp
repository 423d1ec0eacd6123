// What a game needs in the workbench, whether it is played or headless.
#include "throwing.hpp"

#include <cstdio>
#include <cstdlib>
#include <new>

inline namespace paddleball_checks {

namespace {

// Left to itself, `new` would abort without a word.
[[maybe_unused]] const std::new_handler usual_handler =
    std::set_new_handler([] { throw std::bad_alloc(); });

} // namespace

void end_with_exception(const char* what) {
    std::fflush(stdout);
    std::fprintf(stderr, "error: %s\n", what);
    std::_Exit(2);
}

} // namespace paddleball_checks
