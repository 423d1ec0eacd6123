#include "traced.hpp"

#include <cstdio>
#include <cstdlib>

namespace paddleball_checks {

int suspected_variable() {
    const char* number = std::getenv("PADDLEBALL_SUSPECT");
    return number ? static_cast<int>(std::strtol(number, nullptr, 10)) : 0;
}

} // namespace paddleball_checks

#ifdef __GLIBCXX__
// An at() that is out of range stops here, with its caller still on the stack.
// NOLINTBEGIN: the name and the signature are the standard library's.
namespace std {
void __throw_out_of_range_fmt(const char*, ...) {
    std::fputs("index out of bounds\n", stderr);
    std::abort();
}
} // namespace std
// NOLINTEND
#endif
