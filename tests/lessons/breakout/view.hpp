// One frame of Breakout, sorted into its pieces, and ways to stage a shot.
#pragma once

#include <expect.hpp>
#include <replay.hpp>

inline namespace paddleball_checks {

// A namespace, because these are linked with a game that may use any name.
namespace breakout {

struct View {
    explicit View(const Moment& moment);

    double time = 0; // seconds
    pb::Box paddle;
    std::vector<pb::drawn::Ball> balls;
    std::vector<pb::drawn::Brick> bricks;
    std::vector<pb::drawn::Pickup> pickups;
    std::vector<pb::Box> walls;
    bool banner = false;
    std::string title; // the banner's, in lower case
    int score = 0;     // each counter is 0 until the game has it
    int lives = 0;
    int level = 0;

    double width() const { return 2 * paddle.half_extents.x; }
    const pb::drawn::Ball& ball() const; // the first; fails if there is none
    double speed() const { return ball().velocity.length(); }
    pb::Vec2 offset() const { return ball().position - paddle.center; }
    int hits_standing() const;
    const pb::drawn::Brick* brick_at(pb::Vec2 center) const; // or null
    bool says(std::string_view word) const;                  // on the banner
};

using Views = std::vector<View>;

// The centre of a brick's place.
pb::Vec2 cell(int row, int column);

// Options for a game that starts in play. `level` is a file's name in levels/.
pb::Options shot(pb::Vec2 position, pb::Vec2 velocity,
                 std::string_view level = {});

// A shot that stays between the top wall and the classic wall for a while.
pb::Options shot_over_the_wall(std::uint64_t seed = 1);

// A shot inside the steel room of lesson level-design's trap.txt.
pb::Options trapped(pb::Vec2 velocity);

// A shot that passes the paddle at once.
pb::Options miss();

// A game with as few bricks as the lesson allows.
pb::Options short_game();

// Adds a tap of Space each second for a minute, lest the ball be left held.
pb::Options always_serving(pb::Options options);

// The present frame and each of the next `seconds`, with `input` held.
Views watch(Playing& game, double seconds, const pb::Input& input = {});
Views watch(const pb::Options& options, double seconds,
            const pb::Input& input = {});

// Steps for so long with no key held, and gives the last frame.
View idle(Playing& game, double seconds);

// Steps `frames` times with one key held, and gives the last.
View hold(Playing& game, pb::Action key, int frames);

// Lets go of Space, and presses it.
View tap_serve(Playing& game);

// Serves if need be, and then dodges until a ball is lost and replaced, or the
// game ends. Gives that frame.
View lose_ball(Playing& game);

// The velocity at which a ball leaves, `offset` units right of the centre of a
// paddle `width` wide.
pb::Vec2 aimed(double offset, double speed, double width = 112);

// The number of the first frame for which test(frame before, frame) holds, or
// 0 if there is none.
template <class Test>
std::size_t first_change(const Views& views, Test test) {
    for (std::size_t i = 1; i < views.size(); ++i) {
        if (test(views[i - 1], views[i])) {
            return i;
        }
    }
    return 0;
}

// True if the first ball has just come back up off the paddle.
bool returned(const View& before, const View& after);

} // namespace breakout

} // namespace paddleball_checks
