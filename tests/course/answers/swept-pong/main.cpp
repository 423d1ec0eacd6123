// Parts 2 and 3 as someone else might write them: one list of things that
// move, faces tested one by one instead of slabs, bricks laid out otherwise and
// erased when broken, and a prediction that unfolds in a loop. It must pass the
// checks of ai-prediction.
#include <paddleball/app.hpp>

#include <algorithm>
#include <vector>

namespace {

constexpr double tiny = 1e-11;

struct Thing {
    char what; // 'p'addle, 'w'all, 'g'oal or 'b'rick
    pb::Box box;
    double vy = 0;
    int strength = 1;
};

// When a point crosses the near face across `axis`, or a long way off.
double face_time(pb::Vec2 from, pb::Vec2 v, pb::Vec2 half,
                 double pb::Vec2::*axis, double pb::Vec2::*other) {
    if (v.*axis == 0) {
        return HUGE_VAL;
    }
    const double t =
        (std::copysign(half.*axis, -(v.*axis)) - from.*axis) / v.*axis;
    const double along = from.*other + v.*other * t;
    const double spare = half.*other - std::abs(along);
    const bool on_face =
        spare > 1e-8 || (spare > -1e-8 && along * v.*other < 0);
    return t > -tiny && on_face ? t : HUGE_VAL;
}

struct Arcade {
    pb::Vec2 p;
    pb::Vec2 v;
    pb::Random dice;
    std::vector<Thing> things{
        {'p', {{770, 300}, {8, 48}}}, {'p', {{30, 300}, {8, 48}}},
        {'g', {{-5, 300}, {5, 999}}}, {'g', {{805, 300}, {5, 999}}},
        {'w', {{400, -5}, {999, 5}}}, {'w', {{400, 605}, {999, 5}}}};
    int home = 0, away = 0, rally = 0, points = 0;
    double pause = 0, watched = 0, slip = 0;

    explicit Arcade(const pb::Setup& setup)
        : p(setup.ball_position), v(setup.ball_velocity), dice(~setup.seed) {
        lay_bricks();
    }

    void lay_bricks() {
        things.resize(6);
        for (const double y : {540, 500, 460, 420, 180, 140, 100, 60}) {
            things.push_back({'b', {{400, y}, {25, 20}}, 0, y == 100 ? 3 : 1});
        }
    }

    double arrival() const {
        double y = p.y + v.y * (754 - p.x) / v.x;
        while (y < 8 || y > 592) {
            y = (y < 8 ? 16 : 1184) - y;
        }
        return y;
    }

    double think(double dt) {
        if (v.x > 0 && watched == 0) {
            slip = dice.between(0, 50) * (dice.chance(0.5) ? 1 : -1);
        }
        watched = v.x > 0 ? watched + dt : 0;
        const double y = things[0].box.center.y;
        const double goal = v.x <= 0         ? 300
                            : watched > 0.25 ? arrival() + slip
                                             : y;
        return std::clamp((goal - y) / dt, -320.0, 320.0);
    }

    void update(const pb::Input& keys, double dt) {
        things[0].vy = think(dt);
        things[1].vy =
            560 * keys.axis(pb::Action::left_up, pb::Action::left_down);
        for (int i = 0; i < 2; ++i) {
            const double y = things[i].box.center.y;
            things[i].vy =
                std::clamp(things[i].vy, (72 - y) / dt, (528 - y) / dt);
        }
        if (pause > 0 && pause <= dt) {
            const double angle = dice.between(-0.3, 0.3);
            v = pb::Vec2{std::cos(angle), std::sin(angle)} *
                (p.x < 400 ? -470 : 470);
            p = pb::court_center;
            rally = 0;
            lay_bricks();
        }
        pause -= dt;
        for (int i = 0; i < 10 && dt > 0; ++i) {
            dt -= fly(dt);
        }
    }

    pb::Vec2 times(const Thing& thing) const {
        const pb::Vec2 from = p - thing.box.center;
        const pb::Vec2 relative{v.x, v.y - thing.vy};
        const pb::Vec2 half = thing.box.half_extents + pb::Vec2{8, 8};
        return {face_time(from, relative, half, &pb::Vec2::x, &pb::Vec2::y),
                face_time(from, relative, half, &pb::Vec2::y, &pb::Vec2::x)};
    }

    // Moves to the next contact, if there is one. Returns the time used.
    double fly(double most) {
        std::vector<pb::Vec2> when;
        double first = most;
        for (const Thing& thing : things) {
            when.push_back(times(thing));
            first = std::min({first, when.back().x, when.back().y});
        }
        const double soon = first + tiny;
        const bool face =
            std::any_of(when.begin(), when.end(), [soon](pb::Vec2 t) {
                return (t.x < soon) != (t.y < soon);
            });
        p += v * first;
        for (std::size_t i = 0; i < things.size(); ++i) {
            things[i].box.center.y += things[i].vy * first;
            const bool side = when[i].x < soon;
            const bool end = when[i].y < soon;
            if (face ? side != end : side) {
                strike(things[i], side, end);
            }
        }
        std::erase_if(things, [](const Thing& t) { return t.strength == 0; });
        return first;
    }

    void strike(Thing& thing, bool side, bool end) {
        const pb::Vec2 out = p - thing.box.center;
        if (thing.what == 'g') {
            ++(p.x < 400 ? away : home);
            v = {};
            pause = 0.3;
        } else if (thing.what == 'p' && side) {
            const double angle = out.y / 56 * 50 / 180 * std::acos(-1.0);
            v = pb::Vec2{std::copysign(std::cos(angle), out.x),
                         std::sin(angle)} *
                std::min(v.length() + 26, 1150.0);
            ++rally;
        } else {
            const double shove = out.y < 0 ? -thing.vy : thing.vy;
            v.x = side ? std::copysign(v.x, out.x) : v.x;
            v.y = end ? std::copysign(std::max(std::abs(v.y), shove), out.y)
                      : v.y;
            thing.strength -= thing.what == 'b' ? 1 : 0;
            points += thing.what == 'b' ? 100 : 0;
        }
    }

    void draw(pb::Canvas& canvas) const {
        canvas.ball(p, v, 8, pb::palette::yellow);
        for (const Thing& thing : things) {
            if (thing.what == 'p') {
                canvas.paddle(thing.box, pb::palette::purple);
            } else if (thing.what == 'b') {
                canvas.brick(thing.box, pb::palette::green, thing.strength, 3);
            }
        }
        canvas.counter("Points", points);
        canvas.counter("Rally", rally);
        canvas.score(home, away);
    }
};

} // namespace

int main(int argc, char** argv) {
    return pb::run<Arcade>(argc, argv);
}
