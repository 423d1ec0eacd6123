// Looks for play that depends on the frame rate. A bounce magnifies the least
// difference, so only a ball in free flight is compared, and a key held
// briefly.
#include "any_game.hpp"

#include <algorithm>

namespace {

using pb::drawn::Ball;

constexpr double slow = 15;
constexpr int ratio = 8;
constexpr double fast = slow * ratio;

constexpr const char* advice =
    "Multiply whatever changes in each frame by dt. For a fall see lesson 81, "
    "and for drag lesson 85. A rule that looks at where the ball is, such as "
    "sand, needs the fixed ticks of lesson 82.";

// The first ball in each frame, until it is gone or turns harder than any
// gravity would turn it.
std::vector<Ball> flight(pb::Options options, double fps, int frames) {
    options.fps = fps;
    Playing playing(options);
    std::vector<Ball> path;
    while (const auto ball = playing.now().frame.first<Ball>()) {
        if (!path.empty() &&
            !about(ball->velocity, path.back().velocity, 3000 / fps)) {
            break;
        }
        path.push_back(*ball);
        if (playing.now().number == frames) {
            break;
        }
        playing.step();
    }
    return path;
}

bool flies_differently(const pb::Options& options) {
    constexpr int frames = 12;
    const std::vector<Ball> fine = flight(options, fast, frames * ratio);
    const std::vector<Ball> coarse = flight(options, slow, frames);
    if (fine.empty() || fine[0].velocity == pb::Vec2{}) {
        return false; // When it is served is a matter of whole frames.
    }
    for (std::size_t n = 1; n < coarse.size() && n * ratio < fine.size(); ++n) {
        const Ball& other = fine[n * ratio];
        // A game with a clock of its own may be one tick behind.
        if (!about(coarse[n].position, other.position,
                   1 + other.velocity.length() / 60)) {
            flight(options, slow, static_cast<int>(n));
            remark(say("After ", this_frame() / slow, " s the ball is at ",
                       coarse[n].position, " with --fps ", slow, ", but at ",
                       other.position, " with --fps ", fast, "."),
                   advice);
            return true;
        }
    }
    return false;
}

// Where each thing that a player might steer is, after a fifth of a second.
std::vector<pb::Vec2> places(pb::Options options, double fps) {
    options.fps = fps;
    options.frames = static_cast<int>(fps) / 5;
    std::vector<pb::Vec2> all;
    const Replay replay = play(options);
    for (const pb::drawn::Item& item : replay.back().frame.items) {
        if (const auto* paddle = std::get_if<pb::drawn::Paddle>(&item)) {
            all.push_back(paddle->box.center);
        } else if (const auto* box = std::get_if<pb::drawn::Rectangle>(&item)) {
            all.push_back(box->box.center);
        } else if (const auto* circle = std::get_if<pb::drawn::Circle>(&item)) {
            all.push_back(circle->center);
        }
    }
    return all;
}

// The furthest that holding the key moves any of them; 0 if there is no
// telling.
double effect_of(pb::Action key, double fps) {
    pb::Options options = fired_from(pb::court_center, {0, 60}, fps, 0);
    const std::vector<pb::Vec2> idle = places(options, fps);
    options.presses.push_back({key});
    const std::vector<pb::Vec2> held = places(options, fps);
    double furthest = 0;
    for (std::size_t i = 0; held.size() == idle.size() && i < held.size();
         ++i) {
        furthest = std::max(furthest, (held[i] - idle[i]).length());
    }
    return furthest;
}

} // namespace

TEST_CASE("play does not depend on the frame rate", "[any-game]") {
    // The slowest is for a game that moves its ball by the frame.
    for (const pb::Options& options :
         {pb::Options(), fired_from(pb::court_center, {3, 2}, slow, 0),
          fired_from({300, 300}, {260, -40}, slow, 0),
          fired_from({500, 400}, {-120, -300}, slow, 0)}) {
        if (flies_differently(options)) {
            return;
        }
    }
    for (std::size_t i = 0; i < pb::action_count; ++i) {
        const auto key = static_cast<pb::Action>(i);
        const double fine = effect_of(key, fast);
        const double coarse = effect_of(key, 2 * slow);
        if (key != pb::Action::serve && coarse > 1 && fine > 2 * coarse) {
            remark(say("In 0.2 s a key moves something ", coarse,
                       " units with --fps ", 2 * slow, ", but ", fine,
                       " with --fps ", fast, "."),
                   advice);
            return;
        }
    }
}
