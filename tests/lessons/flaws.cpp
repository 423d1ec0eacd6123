// What each recorded flaw looks like. flaws_test.py passes on the flags that
// stage it, from the lesson's flaw.json.
#include "pong.hpp"

#include <map>

namespace {

struct Runs {
    Replay run;
    Replay against; // empty unless the flaw shows by comparison
};

double highest_point(const Runs& r) {
    return closest(r.run, &pb::Vec2::y, 0);
}

bool gets_behind_paddle(const Runs& r) {
    return closest(r.run, &pb::Vec2::x, 22) < 0;
}

bool enters_paddle(const Runs& r, double depth) {
    return first_moment(r.run, [depth](const Moment& moment) {
               return depth_in(moment.ball(), moment.paddle(Side::left)) >
                      depth;
           }) != nullptr;
}

bool stays_flat(const Runs& r) {
    return first_moment(r.run, [](const Moment& moment) {
               return std::abs(angle_of(moment.velocity())) >= 24;
           }) == nullptr;
}

bool comes_straight_back(const Runs& r) {
    return about(r.run.back().velocity(), -r.run[0].velocity(), 1);
}

bool ends_elsewhere(const Runs& r) {
    return !about(r.run.back().position(), r.against.back().position());
}

// The y to which the ball could climb at the end, against a gravity of 900.
double peak(const Runs& r) {
    const double speed = r.run.back().velocity().y;
    return r.run.back().position().y - speed * speed / 1800;
}

const std::map<std::string, bool (*)(const Runs&)> symptoms{
    {"moving-ball", [](const Runs& r) { return highest_point(r) < -8; }},
    {"wall-bounce", [](const Runs& r) { return highest_point(r) <= 0; }},
    {"paddles", gets_behind_paddle},
    {"paddle-overlap",
     [](const Runs& r) { return turns(r.run, &pb::Vec2::x) > 1; }},
    {"push-out",
     [](const Runs& r) { return gets_behind_paddle(r) && !find_goal(r.run); }},
    {"score",
     [](const Runs& r) {
         return about(angle_of(r.run.back().velocity()), 0, 1);
     }},
    {"hit-angles",
     [](const Runs& r) {
         return about(r.run.back().speed(), r.run[0].speed());
     }},
    {"speed-gain", gets_behind_paddle},
    {"substeps",
     [](const Runs& r) {
         return r.run.back().find_counter("substeps").value_or(1) > 1;
     }},
    {"time-of-impact", [](const Runs& r) { return enters_paddle(r, 8.001); }},
    {"ray-cast", gets_behind_paddle},
    {"swept-box",
     [](const Runs& r) { return r.run.back().position().x < 770; }},
    {"nearest-hit", [](const Runs& r) { return highest_point(r) < 7.999; }},
    {"swept-walls",
     [](const Runs& r) { return r.run.back().position().x < 7.999; }},
    {"swept-goals", ends_elsewhere},
    {"leftover-time", [](const Runs& r) { return enters_paddle(r, 1); }},
    {"bricks",
     [](const Runs& r) {
         return hits_standing(r.run[0]) - hits_standing(r.run.back()) != 2;
     }},
    {"ai-tracking",
     [](const Runs& r) {
         return r.run[2].paddle(Side::right).center.y != 300;
     }},
    {"ai-mistakes", [](const Runs& r) { return find_goal(r.run) != nullptr; }},
    {"sparks", [](const Runs& r) { return r.run.back().score().right > 11; }},
    {"level-design", stays_flat},
    {"table", comes_straight_back},
    {"any-normal", comes_straight_back},
    {"round-pegs", [](const Runs& r) { return r.run.back().velocity().y < 0; }},
    {"round-corners", comes_straight_back},
    {"launcher",
     [](const Runs& r) {
         return r.run.back().frame.all<pb::drawn::Ball>().size() < 2;
     }},
    {"targets", [](const Runs& r) { return r.run.back().velocity().x < 0; }},
    {"one-clock", [](const Runs& r) { return r.run.back().speed() < 1; }},
    {"count-tests",
     [](const Runs& r) { return r.run.back().counter("tests") > 50; }},
    {"gravity", ends_elsewhere},
    {"parabola", [](const Runs& r) { return !about(peak(r), 200, 1); }},
    {"ticks", [](const Runs& r) { return peak(r) < 201; }},
    {"bounciness",
     [](const Runs& r) {
         const Moment& before = r.run[r.run.size() - 2];
         return r.run.back().position().x - before.position().x < 0.1;
     }},
    {"resting", [](const Runs& r) { return r.run.back().speed() > 1; }},
    {"players", [](const Runs& r) { return r.run.back().velocity().y > 0; }},
    {"strikes",
     [](const Runs& r) {
         return first_moment(r.run, [](const Moment& moment) {
                    return moment.position().y > 520;
                }) != nullptr;
     }},
};

void expect_flaw(bool wanted) {
    const std::string& slug = current_lesson();
    Runs runs;
    if (given_runs().size() > 1) {
        runs.against = play(given_runs()[1]);
    }
    runs.run = play(given_runs().at(0));
    expect(symptoms.count(slug) == 1,
           "Every recorded flaw should have a symptom in flaws.cpp.", slug,
           " has none.");
    expect(symptoms.at(slug)(runs) == wanted,
           wanted ? "The flaw should show." : "The flaw should be gone.",
           wanted ? "It did not show." : "It is still there.");
}

} // namespace

TEST_CASE("the recorded flaw shows", "[shows-flaw]") {
    expect_flaw(true);
}

TEST_CASE("the recorded flaw is gone", "[fixes-flaw]") {
    expect_flaw(false);
}
