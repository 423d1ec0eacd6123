#include <paddleball/core/input.hpp>

#include <algorithm>

namespace paddleball {

namespace {

// A stick counts as a key once it is pushed this far.
constexpr double held_from = 0.5;

std::size_t slot(Action action) {
    return static_cast<std::size_t>(action);
}

} // namespace

bool Input::held(Action action) const {
    return now_[slot(action)] >= held_from;
}

bool Input::pressed(Action action) const {
    return held(action) && before_[slot(action)] < held_from;
}

double Input::axis(Action negative, Action positive) const {
    return now_[slot(positive)] - now_[slot(negative)];
}

void Input::hold(Action action, double strength) {
    double& value = now_[slot(action)];
    if (strength > value) {
        value = std::min(strength, 1.0);
    }
}

Input Input::next() const {
    Input input;
    input.before_ = now_;
    return input;
}

} // namespace paddleball
