#include "encodings.hpp"

#include <catch.hpp>
#include <paddleball/level.hpp>

using namespace paddleball;
using namespace std::string_literals;

namespace {

void check_refused(const std::string& text, const std::string& message) {
    CAPTURE(text);
    CHECK_THROWS_WITH(parse_level(text, "my.txt"), mentions(message));
}

} // namespace

TEST_CASE("each character of a level is its own kind of brick") {
    const std::vector<LevelBrick> bricks{{0, 0, 1, 1, true}, {0, 1, 1, 3, true},
                                         {0, 2, 1, 5, true}, {0, 3, 1, 7, true},
                                         {1, 1, 2, 7, true}, {1, 3, 3, 7, true},
                                         {3, 0, 0, 0, false}};
    CHECK(parse_level("YGOR\n.2 3\n\nX").bricks == bricks);
}

TEST_CASE("a level reads the same however it was typed") {
    const std::string typed =
        GENERATE(".rg\n\n..x2\n", " RG\n\n  X2", ".RG...........\n.\n..X2",
                 "\n \t\n.RG  \t\n\t\n..X2                  \n\n\n",
                 "// Rory's\n\n.RG\t// GO\n  // not a row\n\n..X2//\n\n// end",
                 "\xC2\xA0RG\xC2\xA0\n\n..X2 // caf\xC3\xA9",
                 "\xA0RG\n\n..X2 // Latin-1: caf\xE9");
    CHECK(parse_level(typed) == parse_level(".RG\n\n..X2"));
}

TEST_CASE("a level reads the same however it was saved") {
    const std::string text = "// A level\n.RG\n\n..X2\n";
    for (const std::string& file : saved_every_way(text)) {
        CHECK(parse_level(file) == parse_level(text));
    }
    for (const std::string& file : saved_every_way("RR\n\nRRQ\n")) {
        check_refused(file, "my.txt:3:3: 'Q'");
    }
}

TEST_CASE("a level may fill the grid but not pass it") {
    const std::string full =
        replaced(std::string(level_rows, '\n'), "\n", "RRRRRRRRRRRRRR\n");
    CHECK(parse_level(full).bricks.size() == 224);
    check_refused(full + "\nR", "my.txt:18:1: the level is too tall");
    check_refused("\n RRRRRRRRRRRRRR", "my.txt:2:15: the row is too long");
}

TEST_CASE("an unknown character is named, with its line and column") {
    check_refused("# A comment?\nRR", "my.txt:1:1: '#' is not a brick");
    check_refused("RR / half", "my.txt:1:4: '/'");
    check_refused("R\tR", "my.txt:1:2: a tab");
    check_refused("\xC2\xA0R\xE2\x80\xA6", "my.txt:1:3: U+2026");
    check_refused(utf16(u"R\U0001F7E5", false), "my.txt:1:2: U+1F7E5");
    check_refused("R\xE2\x80", "my.txt:1:2: U+00E2");
    check_refused("R\xE0\x81\x92", "my.txt:1:2: U+00E0");
}

TEST_CASE("a level needs a brick to break") {
    check_refused("", "my.txt:1:1: the level has no brick");
    check_refused("// To do\n\n", "my.txt:1:1: the level has no brick");
    check_refused("\n....\nXX", "my.txt:2:1: the level has no brick");
}

TEST_CASE("every breakable brick must be within a ball's reach") {
    check_refused("R.X\n// c\n.XGX\n..X", "my.txt:3:3: unbreakable bricks");
    check_refused(".R\nXXXXXXXXXXXXXX\nG", "my.txt:1:2: unbreakable bricks");
    check_refused("R\nXXXXXXX\n.......XXXXXXX", "my.txt:1:1: unbreakable");
    check_refused("X\nRX\nX", "my.txt:2:1: unbreakable bricks");

    CHECK_NOTHROW(parse_level("R\nXXXXXXXXXXXXX."));
    CHECK_NOTHROW(parse_level("R\nXXXXXX3XXXXXXX"));
    CHECK_NOTHROW(parse_level("XRX\nXXX")); // From above.
}

TEST_CASE("what is not a level file is refused") {
    check_refused("\x89PNG\0\0"s, "my.txt: is not a text file");
    check_refused("\xFF\xFER\0R"s, "cut short");
    check_refused("\xFF\xFE\0\0R\0\0\0"s, "in UTF-8 or UTF-16");
    CHECK_NOTHROW(parse_level("R" + std::string(65535, '\n')));
    CHECK_THROWS_WITH(parse_level("R" + std::string(65536, '\n')),
                      mentions("limit of 64 KiB"));
    CHECK_THROWS_WITH(load_level("no/such.txt"),
                      mentions("no/such.txt: cannot be read"));
    CHECK_THROWS_WITH(load_level(PADDLEBALL_SOURCE_DIR),
                      mentions("cannot be read"));
#ifndef _WIN32
    CHECK_THROWS_WITH(load_level("/dev/zero"), mentions("limit of 64 KiB"));
#endif
}

TEST_CASE("a level saved by Notepad loads from its file") {
    CHECK(load_level(PADDLEBALL_SOURCE_DIR "/tests/scene/files/notepad.txt") ==
          parse_level("RROO\n.X23"));
}
