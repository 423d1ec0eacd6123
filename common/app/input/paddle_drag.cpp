#include <paddleball/app/paddle_drag.hpp>

#include <paddleball/core/court.hpp>

#include <algorithm>

namespace paddleball {

namespace {

// A key is down for a whole step or not at all, so a paddle moves in strides.
// This is 1 for a stride down, -1 for one up, or 0 if neither gets it nearer.
double stride_toward(double owed, double dt) {
    const double stride = PaddleDrag::paddle_speed * dt;
    return std::abs(owed) > stride / 2 ? std::copysign(1.0, owed) : 0;
}

void pay(double& owed, Action up, Action down, Input& input, double dt) {
    const double way = stride_toward(owed, dt);
    if (way != 0) {
        input.hold(way < 0 ? up : down);
        owed -= way * PaddleDrag::paddle_speed * dt;
    }
}

} // namespace

void PaddleDrag::add(double x, double down) {
    double& owed = owed_[x < court_center.x ? 0 : 1];
    owed = std::clamp(owed + down, -court_height, court_height);
}

void PaddleDrag::fill(Input& input, double dt) {
    pay(owed_[0], Action::left_up, Action::left_down, input, dt);
    pay(owed_[1], Action::right_up, Action::right_down, input, dt);
}

bool PaddleDrag::is_under_way(double dt) const {
    return stride_toward(owed_[0], dt) != 0 || stride_toward(owed_[1], dt) != 0;
}

} // namespace paddleball
