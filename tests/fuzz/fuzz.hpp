// What the harnesses share. Each defines `try_input`.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

void try_input(std::string_view bytes);

inline void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}
