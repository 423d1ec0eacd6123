// Prints the hashes of the seeded games, and fails if one is not as expected.
#include "seeded_game.hpp"

#include <cinttypes>
#include <cstdio>

int main() {
    using namespace seeded_game;
    const std::uint64_t boxes = hash();
    const std::uint64_t round = round_hash();
    const std::uint64_t falling = falling_hash();
    std::printf("%016" PRIx64 "\n%016" PRIx64 "\n%016" PRIx64 "\n", boxes,
                round, falling);
    const bool as_expected = boxes == expected_hash &&
                             round == expected_round_hash &&
                             falling == expected_falling_hash;
    return as_expected ? 0 : 1;
}
