// What is asked of every game, at every lesson.
#include "any_game.hpp"
#include "leftovers.hpp"

#include <cstring>

namespace {

using Film = std::vector<std::vector<double>>;

// Twenty seconds of play, with `byte` in all the memory that the game has not
// set. As a double, 0x41 repeated is over two million.
Film film(const std::string& flags, unsigned char byte) {
    const struct Fill {
        explicit Fill(unsigned char with) { leftover_byte = with; }
        ~Fill() { leftover_byte = 0; }
    } fill(byte);
    Playing playing(flags + " --fps 30 --press serve@20-21 --press "
                            "serve@150-151 --press serve@300-301");
    Film frames{numbers_in(playing.now().frame)};
    while (frames.size() <= 600) {
        frames.push_back(numbers_in(playing.step().frame));
    }
    return frames;
}

// Bits are compared, since a NaN is not equal to itself.
std::size_t frames_alike(const Film& a, const Film& b) {
    std::size_t n = 0;
    while (n < a.size() && a[n].size() == b[n].size() &&
           (a[n].empty() || std::memcmp(a[n].data(), b[n].data(),
                                        a[n].size() * sizeof(double)) == 0)) {
        ++n;
    }
    return n;
}

} // namespace

TEST_CASE("the game reads only memory that it has set", "[always]") {
    std::vector<std::string> runs{"--seed 2", "--ball 200,310,-470,-20"};
    if (reached("any-game")) { // There is no knowing which keys matter.
        for (const std::uint64_t seed : {1, 2}) {
            runs.push_back(Run{random_play(seed, 60, 10), {}}.flags());
        }
    }
    for (const std::string& flags : runs) {
        const Film clean = film(flags, 0);
        const Film dirty = film(flags, 0x41);
        const auto gives = [&](unsigned char byte, const Film& wanted) {
            return frames_alike(wanted, film(flags, byte)) == wanted.size();
        };
        // A game that remembers the one before differs too, but not in step
        // with the leftovers. That is for other checks to judge.
        const std::size_t alike = frames_alike(clean, dirty);
        expect(alike == clean.size() || !gives(0, clean) || !gives(0, clean) ||
                   gives(0x41, clean),
               "The game should not depend on what was lying in memory. Give "
               "every variable a first value, and keep no reference into a "
               "vector that then changes size.",
               "With other leftovers there, frame ", static_cast<double>(alike),
               " came out differently.");
    }
}
