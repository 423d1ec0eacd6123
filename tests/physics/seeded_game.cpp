// Prints the hash of the seeded game, and fails if it is not the expected one.
#include "seeded_game.hpp"

#include <cinttypes>
#include <cstdio>

int main() {
    const std::uint64_t hash = seeded_game::hash();
    std::printf("%016" PRIx64 "\n", hash);
    return hash == seeded_game::expected_hash ? 0 : 1;
}
