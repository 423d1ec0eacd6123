// Part 1 as someone else might write it: one file, one class, an array of
// paddles, mirrored overshoot at the walls, push-out to the nearer side, a
// serve by angle and a longer pause. It must pass the checks of speed-gain.
#include <paddleball/app.hpp>

#include <algorithm>
#include <array>

class Tennis {
public:
    explicit Tennis(const pb::Setup& setup)
        : at_(setup.ball_position), going_(setup.ball_velocity),
          dice_(setup.seed * 7 + 3) {}

    void update(const pb::Input& keys, double dt) {
        if (resting_ > 0) {
            resting_ -= dt;
            if (resting_ <= 0) {
                put_in_play();
            }
        } else {
            fly(dt);
        }
        slide(0, keys.held(pb::Action::left_up),
              keys.held(pb::Action::left_down), dt);
        slide(1, keys.held(pb::Action::right_up),
              keys.held(pb::Action::right_down), dt);
    }

    void draw(pb::Canvas& canvas) const {
        canvas.rectangle({pb::court_center, {400, 300}}, {0, 60, 0});
        canvas.ball(at_, going_, 8, {200, 255, 0});
        canvas.paddle(bats_[1], {255, 0, 0});
        canvas.paddle(bats_[0], {0, 0, 255});
        canvas.counter("RALLY", strokes_);
        canvas.score(won_[0], won_[1]);
    }

private:
    void slide(int who, bool up, bool down, double dt) {
        double& y = bats_[who].center.y;
        y += ((down ? 560 : 0) - (up ? 560 : 0)) * dt;
        y = std::max(72.0, std::min(y, 528.0));
    }

    void fly(double dt) {
        at_ += going_ * dt;
        if ((at_.y < 8 && going_.y < 0) || (at_.y > 592 && going_.y > 0)) {
            at_.y = (at_.y < 8 ? 16 : 1184) - at_.y;
            going_.y *= -1;
        }
        for (const pb::Box& bat : bats_) {
            const pb::Vec2 apart = at_ - bat.center;
            if (std::abs(apart.x) < 16 && std::abs(apart.y) < 56) {
                const double out = apart.x < 0 ? -1 : 1;
                at_.x = bat.center.x + 16 * out;
                send(out, apart.y / 56 * 50,
                     std::min(going_.length() + 26, 1150.0));
                ++strokes_;
            }
        }
        if (at_.x < 0 || at_.x > 800) {
            ++won_[at_.x < 0 ? 1 : 0];
            going_ = {};
            resting_ = 1;
        }
    }

    void put_in_play() {
        dice_.next();
        send(at_.x < 0 ? -1 : 1, dice_.between(-30, 30), 470);
        at_ = {400, 300};
        strokes_ = 0;
    }

    void send(double way, double degrees, double speed) {
        const double radians = degrees * std::acos(-1.0) / 180;
        going_ = {way * speed * std::cos(radians), speed * std::sin(radians)};
    }

    pb::Vec2 at_;
    pb::Vec2 going_;
    pb::Random dice_;
    std::array<pb::Box, 2> bats_{{{{30, 300}, {8, 48}}, {{770, 300}, {8, 48}}}};
    std::array<int, 2> won_{};
    int strokes_ = 0;
    double resting_ = 0;
};

int main(int argc, char** argv) {
    return pb::run<Tennis>(argc, argv);
}
