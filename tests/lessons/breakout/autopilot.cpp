#include "autopilot.hpp"

#include <paddleball/physics/predict.hpp>

#include <algorithm>
#include <utility>

inline namespace paddleball_checks {

namespace breakout {

namespace {

constexpr double longest_wall = 900; // seconds
constexpr int frames_between_serves = 40;

// The ball that will reach the paddle first, or any if none is coming.
const pb::drawn::Ball& most_urgent(const View& view) {
    const auto time_left = [&](const pb::drawn::Ball& ball) {
        const double drop = view.paddle.top() - ball.position.y;
        return ball.velocity.y > 0 && drop > 0 ? drop / ball.velocity.y
                                               : HUGE_VAL;
    };
    return *std::min_element(view.balls.begin(), view.balls.end(),
                             [&](const auto& a, const auto& b) {
                                 return time_left(a) < time_left(b);
                             });
}

} // namespace

Autopilot::Autopilot(const pb::Options& options)
    : Autopilot(Playing(options)) {}

Autopilot::Autopilot(Playing game)
    : game_(std::move(game)), before_(game_.now()), now_(before_) {}

const View& Autopilot::step() {
    pb::Input input;
    const double gap = now_.balls.empty() ? 0 : target() - now_.paddle.center.x;
    if (std::abs(gap) > 7) {
        input.hold(gap < 0 ? pb::Action::left : pb::Action::right);
    }
    const bool waiting =
        std::any_of(now_.balls.begin(), now_.balls.end(), [](const auto& ball) {
            return ball.velocity == pb::Vec2{};
        });
    if (waiting && game_.now().number % frames_between_serves == 0) {
        input.hold(pb::Action::serve);
    }
    before_ = std::exchange(now_, View(game_.step(input)));
    return now_;
}

// Where the paddle's centre should be.
double Autopilot::target() const {
    const pb::drawn::Ball& ball = most_urgent(now_);
    if (ball.position.y < 300 || ball.velocity.y < 0) {
        for (const pb::drawn::Pickup& pickup : now_.pickups) {
            if (pickup.name == wanted_ && pickup.box.center.y > 400) {
                return pickup.box.center.x;
            }
        }
    }
    const auto landing =
        pb::predict(ball.position, ball.velocity, pb::Axis::horizontal,
                    now_.paddle.top() - ball.radius, 44, 756);
    if (!landing || ball.position.y < 300) {
        return ball.position.x;
    }
    return *landing - aim(ball, *landing) * now_.paddle.half_extents.x;
}

// Where on the paddle to take a ball that lands at `x`, from -1 to 1. It aims
// at some brick, or, as that may be behind steel, now and then at nothing.
double Autopilot::aim(const pb::drawn::Ball& ball, double x) const {
    // Seeded by the ball, the choice holds for as long as its approach does.
    pb::Random random(std::llround(ball.velocity.y * 1e6));
    if (now_.bricks.empty() || random.chance(0.3)) {
        return random.between(-0.8, 0.8);
    }
    const int choice = random.below(static_cast<int>(now_.bricks.size()));
    const pb::Vec2 way = now_.bricks[choice].box.center - pb::Vec2{x, 544};
    return std::clamp(1.2 * way.x / way.length(), -0.8, 0.8);
}

void Autopilot::clear_wall() {
    const double start = now_.time;
    play_until(longest_wall, [](const View& before, const View& after) {
        return after.bricks.size() > before.bricks.size() ||
               after.bricks.empty();
    });
    expect(now_.bricks.size() > before_.bricks.size() || now_.bricks.empty(),
           "A player who follows the ball should be able to clear the wall.",
           "After ", now_.time - start, " seconds, ",
           static_cast<double>(now_.bricks.size()), " bricks were left.");
    // A game may take a moment over what comes next.
    for (int i = 0; i < 180 && now_.bricks.empty() && !now_.banner; ++i) {
        step();
    }
}

std::string Autopilot::caught() const {
    const pb::Box reach{now_.paddle.center,
                        now_.paddle.half_extents + pb::Vec2{32, 24}};
    for (const pb::drawn::Pickup& old : before_.pickups) {
        const bool still_there = std::any_of(
            now_.pickups.begin(), now_.pickups.end(), [&](const auto& pickup) {
                return about(pickup.box.center, old.box.center, 15);
            });
        if (!still_there && depth_in({old.box.center}, reach) > 0) {
            return old.name;
        }
    }
    return {};
}

} // namespace breakout

} // namespace paddleball_checks
