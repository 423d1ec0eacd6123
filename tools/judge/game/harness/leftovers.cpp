#include "leftovers.hpp"

#include <array>
#include <cstdlib>
#include <cstring>
#include <new>

inline namespace paddleball_checks {

unsigned char leftover_byte = 0;

namespace {

// Called through this, a fill that nobody seems to read is not optimised away.
void* (*const volatile fill)(void*, int, std::size_t) = std::memset;

} // namespace

void leave_it_on_the_stack() {
    std::array<unsigned char, 4096> below; // NOLINT: `fill` sets it
    if (leftover_byte != 0) {
        fill(below.data(), leftover_byte, below.size());
    }
}

} // namespace paddleball_checks

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    void* memory = std::malloc(size == 0 ? 1 : size); // NOLINT: this is `new`
    return memory ? fill(memory, leftover_byte, size) : nullptr;
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (!memory) {
        throw std::bad_alloc();
    }
    return memory;
}

void operator delete(void* memory) noexcept {
    std::free(memory); // NOLINT: this is `delete`
}

void operator delete(void* memory, std::size_t size) noexcept {
    if (memory) {
        operator delete(fill(memory, leftover_byte, size));
    }
}
