// Read before each of a learner's files, in the build that looks for a memory
// mistake. tools/judge/game/memory.py gives every variable with no first value
// a call of leftover(), and then runs the checks once for each of them.
#pragma once

#include <cstring>

namespace paddleball_checks {

extern unsigned char leftover_byte; // as in the harness's leftovers.hpp

int suspected_variable();

// Zero, except in the one variable that is under suspicion.
template <class Value>
Value leftover(int variable) {
    Value value{};
    if (variable == suspected_variable()) {
        std::memset(&value, leftover_byte, sizeof value);
    }
    return value;
}

} // namespace paddleball_checks
