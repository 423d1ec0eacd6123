// Looks for a ball that sticks in a solid, or tunnels through one.
#include "any_solid.hpp"

namespace {

using pb::drawn::Ball;

constexpr int turns_to_stick = 6;

// Whether its centre went in at one face and out at the opposite one.
bool crosses(pb::Vec2 from, pb::Vec2 to, const pb::Box& box) {
    const auto across = [&](double pb::Vec2::*way, double pb::Vec2::*side) {
        const pb::Vec2 a = from - box.center;
        const pb::Vec2 b = to - box.center;
        const double half = box.half_extents.*way;
        const pb::Vec2 middle = a + (b - a) * (a.*way / (a.*way - b.*way));
        return std::min(a.*way, b.*way) < -half &&
               std::max(a.*way, b.*way) > half &&
               std::abs(middle.*side) < box.half_extents.*side;
    };
    return across(&pb::Vec2::x, &pb::Vec2::y) ||
           across(&pb::Vec2::y, &pb::Vec2::x);
}

// A ball that flies straight on through a solid is taken to be meant to.
bool sticks(const pb::Options& options) {
    Playing playing(options);
    std::vector<Ball> before;
    std::vector<int> turns; // of each ball, since it was last in the open
    while (playing.now().number < options.frames) {
        const pb::Frame& frame = playing.step().frame;
        const std::vector<Ball> balls = frame.all<Ball>();
        const std::vector<Solid> solids = solids_in(frame);
        if (balls.size() != before.size()) {
            before = balls;
            turns.assign(balls.size(), 0);
        }
        for (std::size_t i = 0; i < balls.size(); ++i) {
            const auto solid =
                std::find_if(solids.begin(), solids.end(), [&](const Solid& s) {
                    return is_in(balls[i], s.box);
                });
            const pb::Vec2 was = before[i].velocity;
            const pb::Vec2 is = balls[i].velocity;
            const bool turned = was.x * is.x < 0 || was.y * is.y < 0;
            turns[i] = solid == solids.end() ? 0 : turns[i] + (turned ? 1 : 0);
            if (turns[i] == turns_to_stick) {
                remark(say("By frame ", this_frame(), " a ball had turned ",
                           turns_to_stick * 1.0, " times inside the ",
                           solid->kind, " at ", solid->box.center, "."),
                       "Move it clear when it hits, and point it away "
                       "instead of flipping it: see lesson 6.");
                return true;
            }
        }
        before = balls;
    }
    return false;
}

bool has(const pb::Frame& frame, const Solid& solid) {
    const std::vector<Solid> solids = solids_in(frame);
    return std::find(solids.begin(), solids.end(), solid) != solids.end();
}

bool tunnels(const pb::Options& options) {
    Playing playing(options);
    while (playing.now().number < options.frames) {
        const std::vector<Ball> before = playing.now().frame.all<Ball>();
        const std::vector<Solid> solids = solids_in(playing.now().frame);
        const pb::Frame& frame = playing.step().frame;
        const std::vector<Ball> after = frame.all<Ball>();
        for (std::size_t i = 0; i < std::min(before.size(), after.size());
             ++i) {
            const pb::Vec2 from = before[i].position;
            const pb::Vec2 to = after[i].position;
            const pb::Vec2 move = before[i].velocity / options.fps;
            if (!about(to, from + move, move.length() / 10)) {
                continue; // It has bounced, or has been put somewhere else.
            }
            for (const Solid& solid : solids) {
                if (crosses(from, to, solid.box) && has(frame, solid)) {
                    remark(say("In frame ", this_frame(), " a ball went from ",
                               from, " to ", to, ", right through a ",
                               solid.kind, "."),
                           "Test its whole path, and not only where it "
                           "lands: see lesson 13, or use pb::World.");
                    return true;
                }
            }
        }
    }
    return false;
}

} // namespace

TEST_CASE("no ball sticks in a solid", "[any-game]") {
    for (const pb::Options& options : trials(330, 60, 30)) {
        if (sticks(options)) {
            return;
        }
    }
}

// At the lessons' top speed, on a slow machine.
TEST_CASE("no ball tunnels through a solid", "[any-game]") {
    for (const pb::Options& options : trials(1150, 30, 4)) {
        if (tunnels(options)) {
            return;
        }
    }
}
