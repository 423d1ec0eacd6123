// Points, serves and a menu: volleyball.
#include "volley.hpp"

using namespace volley;

namespace {

std::string title(const Moment& moment) {
    const auto banner = moment.frame.first<pb::drawn::Banner>();
    return banner ? banner->title : "";
}

void expect_screen(const Moment& moment, const std::string& wanted, int left,
                   int right) {
    const auto screen = [](const std::string& text, pb::drawn::Score score) {
        return say(text.empty() ? "no banner" : '"' + text + '"',
                   " and a score of ", score.left, " to ", score.right, ".");
    };
    expect(title(moment) == wanted && moment.score().left == left &&
               moment.score().right == right,
           say("Frame ", moment.number, " should show ",
               screen(wanted, {left, right})),
           "It showed ", screen(title(moment), moment.score()),
           likely(moment.goals() > left + right && moment.goals() < 7,
                  "A ball that is down scores more than once."));
}

constexpr const char* for_two =
    "--fps 20 --press right-down@1-1 --press serve@3-3 ";

} // namespace

TEST_CASE("a match waits at its title, and starts with a serve",
          "[volleyball]") {
    const Replay replay =
        play("--press right@1-99 --press serve@200-200 --frames 206");
    expect_screen(replay[199], "Volleyball", 0, 0);
    expect(about(blue(replay[199]), {200, 520}),
           "Nothing should move until a match is on.", "Blue ran to ",
           blue(replay[199]), ".");
    expect_screen(replay.back(), "", 0, 0);
    const Flight serve = Flight{{200, 200}, {0, 0}}.after(0.1);
    expect(matches(replay.back(), serve, {3, 20}),
           "Blue's serve should drop from (200, 200).",
           compared(replay.back(), serve));
}

TEST_CASE("a ball that is down is one point, and then a serve",
          "[volleyball]") {
    for (const auto& [x, fps] :
         {std::pair{370.0, 60.0}, std::pair{430.0, 10.0}}) {
        const Replay replay = play(Flight{{x, 510}, {0, 300}}.staged(1.7, fps));
        const auto at = [&, rate = fps](double t) {
            return replay[std::lround(t * rate)];
        };
        const int blues = x > 400 ? 1 : 0;
        expect_screen(replay[0], "", 0, 0);
        expect_screen(at(0.2), "", blues, 1 - blues);
        expect_screen(replay.back(), "", blues, 1 - blues);
        const Vec2 serve{blues == 1 ? 200.0 : 600.0, 210};
        expect(!about(at(1.4).position().x, serve.x) &&
                   about(replay.back().position(), serve, 12),
               say("The ball should play on for 1.5 s, and then drop from (",
                   serve.x, ", 200), on the side that won the point."),
               "At 1.4 s it was at ", at(1.4).position(), ", and at 1.7 s at ",
               replay.back().position(), ".");
        const auto whistles = [](const Moment& moment) {
            return std::any_of(moment.sounds.begin(), moment.sounds.end(),
                               [](auto& sound) { return sound.pitch > 1000; });
        };
        const auto count =
            std::count_if(replay.begin(), replay.end(), whistles);
        expect(count == 1, "The whistle should blow once for a point.",
               "It blew in ", static_cast<double>(count), " frames.");
    }
}

TEST_CASE("the pause after a point lasts 1.5 s", "[volleyball]") {
    const Replay replay = play("--fps 120 --ball 60,510,0,300 --frames 200");
    const Moment* point =
        first_moment(replay, [](auto& m) { return m.goals() > 0; });
    const Moment* serve =
        first_moment(replay, [](auto& m) { return m.position().y < 300; });
    const int ticks = point && serve ? serve->number - point->number : 0;
    expect(about(ticks, 180, 1),
           "The serve should come 180 ticks after the point.", "It came after ",
           ticks, ".");
}

TEST_CASE("the menu chooses one player or two", "[volleyball]") {
    const Replay menu =
        play("--press right-down@2-2 --press right-up@4-4 "
             "--press serve@6-6 --press right-left --frames 20");
    for (const auto& [frame, chosen] :
         {std::pair{1, 0}, std::pair{3, 1}, std::pair{5, 0}}) {
        const auto rows = menu[frame].frame.all<pb::drawn::MenuItem>();
        expect(rows.size() == 2 && rows[chosen].selected &&
                   !rows[1 - chosen].selected,
               "The menu should have two rows. Down chooses the second, and "
               "Up the first.",
               "In frame ", frame, " it did not have just row ", chosen + 1,
               " of two chosen.");
    }
    expect(about(orange(menu.back()).x, 600),
           "With one player, orange is the computer's.", "The keys took it to ",
           orange(menu.back()), ".");
    for (const auto& [keys, way] :
         {std::pair{"--press left-left --press right-right --press left-up@5-5",
                    -1},
          std::pair{
              "--press left-right --press right-left --press right-up@5-5",
              1}}) {
        const Moment end = play(say(for_two, keys, " --frames 14")).back();
        const Vec2 left{200 + 156.0 * way, way < 0 ? 407.5 : 520};
        const Vec2 right{600 - 156.0 * way, way < 0 ? 520 : 407.5};
        expect(about(blue(end), left, 1) && about(orange(end), right, 1),
               say("With two players, these keys should take blue to ", left,
                   " and orange to ", right, "."),
               "They were at ", blue(end), " and ", orange(end), ".");
    }
}

TEST_CASE("the first to 7 wins, and may play again", "[volleyball]") {
    // Orange never plays the ball. Nor does blue, at first, so that each serve
    // is lost in turn. Then blue stands where its serves go over.
    const std::string keys =
        say(for_two, "--press right-right --press serve@700-700 --frames 702");
    const Replay lost = play(keys + " --press left-left");
    expect_screen(lost[699], "Orange wins", 6, 7);
    expect_screen(lost.back(), "", 0, 0);
    expect_screen(play(keys + " --press left-left@5-5")[699], "Blue wins", 7,
                  0);
}
