#include "moment.hpp"

#include "expect.hpp"

#include <algorithm>
#include <cctype>

inline namespace paddleball_checks {

namespace {

bool same_word(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](unsigned char x, unsigned char y) {
                          return std::tolower(x) == std::tolower(y);
                      });
}

[[noreturn]] void not_drawn(const Moment& moment, std::string_view what) {
    fail(say("The game should draw ", what, "."),
         say("There was none in frame ", moment.number, "."));
}

} // namespace

pb::drawn::Ball Moment::ball() const {
    const auto found = frame.first<pb::drawn::Ball>();
    if (!found) {
        not_drawn(*this, "a ball, with canvas.ball");
    }
    expect(found->position.is_finite() && found->velocity.is_finite(),
           "The ball's position and velocity should be numbers. Is something "
           "divided by zero?",
           "In frame ", number, " it was at ", found->position, " moving at ",
           found->velocity, ".");
    return *found;
}

pb::Box Moment::paddle(Side side) const {
    for (const pb::drawn::Item& item : frame.items) {
        const auto* found = std::get_if<pb::drawn::Paddle>(&item);
        if (found && (found->box.center.x < pb::court_center.x) ==
                         (side == Side::left)) {
            return found->box;
        }
    }
    not_drawn(*this, side == Side::left
                         ? "a paddle on the left, with canvas.paddle"
                         : "a paddle on the right, with canvas.paddle");
}

pb::drawn::Score Moment::score() const {
    const auto found = frame.first<pb::drawn::Score>();
    if (!found) {
        not_drawn(*this, "the score, with canvas.score");
    }
    return *found;
}

int Moment::goals() const {
    const auto found = frame.first<pb::drawn::Score>();
    return found ? found->left + found->right : 0;
}

std::optional<int> Moment::find_counter(std::string_view name) const {
    for (const pb::drawn::Item& item : frame.items) {
        const auto* found = std::get_if<pb::drawn::Counter>(&item);
        if (found && same_word(found->name, name)) {
            return found->value;
        }
    }
    return std::nullopt;
}

int Moment::counter(std::string_view name) const {
    const auto found = find_counter(name);
    if (!found) {
        not_drawn(*this,
                  say("a counter, with canvas.counter(\"", name, "\", ...)"));
    }
    return *found;
}

double depth_in(const pb::drawn::Ball& ball, const pb::Box& box) {
    const pb::Vec2 apart = ball.position - box.center;
    return ball.radius + std::min(box.half_extents.x - std::abs(apart.x),
                                  box.half_extents.y - std::abs(apart.y));
}

} // namespace paddleball_checks
