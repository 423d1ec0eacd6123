// Reading the command line.
#include <catch.hpp>

#include <paddleball/app/controls.hpp>
#include <paddleball/app/flags.hpp>

#include <sstream>

using namespace paddleball;

namespace {

std::vector<std::string> words_of(const std::string& line) {
    std::istringstream stream(line);
    std::vector<std::string> words;
    for (std::string word; stream >> word;) {
        words.push_back(word);
    }
    return words;
}

Options parse(const std::string& line, Features features = {}) {
    return parse_options(words_of(line), features);
}

bool holds(const Options& options, Action action, int frame) {
    Input input;
    options.press(input, frame);
    return input.held(action);
}

} // namespace

TEST_CASE("With no flags a game is unstaged, in a window, at 60 fps") {
    const Options options = parse("");
    CHECK(options.fps == 60);
    CHECK_FALSE(options.setup().staged);
    CHECK_FALSE(options.headless);
    CHECK_FALSE(options.frames);
    CHECK(options.reply.empty());
}

TEST_CASE("Each flag sets its option") {
    const Options options =
        parse("--fps 29.97 --seed 18446744073709551615 --ball -5,1e2,+3,-.5 "
              "--frames=0 --trace --mute --paused --overlay --trail 7 "
              "--picture a.svg --zoom 30,300,100");
    CHECK(options.fps == 29.97);
    CHECK(options.setup().seed == UINT64_MAX);
    CHECK(options.setup().ball_position == Vec2{-5, 100});
    CHECK(options.setup().ball_velocity == Vec2{3, -0.5});
    CHECK(options.setup().staged);
    CHECK(options.frames == 0);
    CHECK((options.trace && options.mute && options.paused && options.overlay));
    CHECK(options.trail == 7);
    CHECK(options.picture == "a.svg");
    CHECK(options.headless);
    CHECK(options.zoom.value_or(Zoom{}).width == 100);
}

TEST_CASE("The later of two values counts") {
    CHECK(parse("--fps 30 --trace --fps 240 --trace").fps == 240);
}

TEST_CASE("--press holds always, over a range, or for one frame") {
    const Options options =
        parse("--press left --press left-up@3-5 --press serve@7");
    for (int frame = 1; frame < 10; ++frame) {
        CHECK(holds(options, Action::left, frame));
        CHECK(holds(options, Action::left_up, frame) ==
              (frame >= 3 && frame <= 5));
        CHECK(holds(options, Action::serve, frame) == (frame == 7));
    }
}

TEST_CASE("--point places the pointer in its frames, and the later counts") {
    const auto pointer = [](const std::string& flags, int frame) {
        Input input;
        parse(flags).press(input, frame);
        return input.pointer();
    };
    CHECK(pointer("--point -1.5,2", 999) == Vec2{-1.5, 2});
    const std::string flags = "--point 1,2@3-6 --point 3,4@5";
    CHECK_FALSE(pointer(flags, 2));
    CHECK(pointer(flags, 3) == Vec2{1, 2});
    CHECK(pointer(flags, 5) == Vec2{3, 4});
    CHECK(pointer(flags, 6) == Vec2{1, 2});
    CHECK_FALSE(pointer(flags, 7));
}

TEST_CASE("A bad flag or value is named") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"--fps", "0 -1 nan inf 1e999 1e-320 2e6 60x 0x10 6,0 1e"},
        {"--seed", "-1 1.5 18446744073709551616 one"},
        {"--frames", "-1 -0 2147483648 1e3 5s"},
        {"--ball", "1,2,3 1,2,3,4,5 1,,3,4 1,2,3,4, nan,0,0,0 0,0,1e999,0"},
        {"--press", "up pause @1-2 serve@ serve@0 serve@5-4 serve@1- serve@-2 "
                    "serve@1-2-3 serve@1@2 serve@1-99999999999"},
        {"--point", "1 1,2,3 1, nan,0 0,1e9 @1-2 1,2@ 1,2@0 1,2@5-4 1,2@1@2"},
        {"--columns", ", x, ,x x,,y"},
        {"--rows", "0 5-4 1- 1,,2 first 1-last 1-2-3 99999999999"},
        {"--picture", "game.cpp a.png"},
        {"--zoom", "1,2 1,2,0 1,2,-50 1e9,0,100 1,2,nan"},
        {"--trail", "-1 1001"},
        {"--bind", "serve serve= =a jump=a serve=f13 serve=a=b serve=pad3-up"},
    };
    for (const auto& bad : cases) {
        CHECK_THROWS_WITH(parse(bad.first), mentions(bad.first));
        CHECK_THROWS_WITH(parse_options({bad.first, ""}), mentions(bad.first));
        for (const std::string& value : words_of(bad.second)) {
            CHECK_THROWS_WITH(parse(bad.first + " " + value),
                              mentions(bad.first) && mentions(value));
        }
    }
    CHECK_THROWS_WITH(parse("--fsp 30"), mentions("--fsp"));
    CHECK_THROWS_WITH(parse("--fps 30 40"), mentions("40"));
    CHECK_THROWS_WITH(parse("--trace=no"), mentions("trace"));
    CHECK_THROWS_WITH(parse("--zoom 1,2,30"), mentions("--picture"));
    CHECK_THROWS_AS(parse("--fps 0"), UsageError);
}

TEST_CASE("Only a game that reads levels takes --level") {
    CHECK_THROWS_WITH(parse("--level a.txt"), mentions("--level"));
    const Options options = parse("--level a.txt", {.levels = true});
    CHECK(options.setup().level_file == "a.txt");
}

TEST_CASE("--bind takes a key from its old job and leaves the others") {
    const Bindings bindings =
        parse("--bind left-up=Up --bind step=page-down").bindings;
    CHECK(bindings.control_for("up") == Job(Action::left_up));
    CHECK(bindings.control_for("w") == Job(Action::left_up));
    CHECK(bindings.control_for("page-down") == Job(Command::step));
    CHECK_FALSE(bindings.control_for("q"));
}

TEST_CASE("A key that runs says so, and says whose it is") {
    Controls controls{Bindings()};
    controls.key("a", true);
    controls.key("right", true);
    Input input;
    controls.fill(input);
    CHECK(input.held(Action::left));
    CHECK(input.held(Action::right));
    CHECK(input.axis(Action::left_left, Action::left_right) == -1);
    CHECK(input.axis(Action::right_left, Action::right_right) == 1);
}

TEST_CASE("Every usual key is one that can be bound") {
    const Bindings usual;
    for (const Binding& binding : usual.all()) {
        CHECK(Bindings().bind(binding.control, binding.key));
    }
}

TEST_CASE("A program can add flags of its own") {
    Options options;
    std::string scene;
    std::vector<Flag> flags = shared_flags(options);
    flags.push_back({"--scene", "FILE", "Load this scene", "a file",
                     [&](std::string_view value) {
                         scene = value;
                         return true;
                     }});
    parse_flags({"--scene", "a.json", "--fps", "5"}, flags, options, "Lab");
    CHECK(scene == "a.json");
    CHECK(options.fps == 5);

    parse_flags({"--help"}, flags, options, "Lab");
    CHECK_THAT(options.reply, mentions("Lab") && mentions("--scene FILE"));
}

TEST_CASE("The parser itself knows no flag by name") {
    Options options;
    const std::vector<Flag> flags = shared_flags(options);
    CHECK(parse_words({"--zoom", "1,2,30"}, flags, "Lab").empty());
    CHECK(parse_plainly({"--fps", "5", "--mute"}, flags).empty());
    CHECK((options.zoom && options.fps == 5 && options.mute));
    CHECK_THAT(parse_plainly({"--fps"}, flags), mentions("--fps needs"));
}
