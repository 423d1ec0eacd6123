// Balls that meet one another: balls-meet.
#include "round.hpp"

using namespace table;

namespace {

// A staged ball and one shot, which have two contacts ahead in one long step.
struct Race {
    Vec2 position;
    Vec2 velocity;
    bool turns; // the launcher right, for half a second before it fires
};

Moment end_of(const Race& race, int fps) {
    const int half = fps / 2;
    pb::Options options = firing(
        staged(race.position, race.velocity, half * (race.turns ? 4 : 3), fps),
        {race.turns ? fps : half});
    if (race.turns) {
        options.presses.push_back({pb::Action::right, 1, half});
    }
    return play(options).back();
}

} // namespace

TEST_CASE("balls bounce off one another", "[balls-meet]") {
    struct Meeting {
        Vec2 normal;   // from the shot to the other ball, as they touch
        Vec2 velocity; // of the other ball
    };
    for (const Meeting& meeting :
         {Meeting{{0, -1}, {0, 0}}, Meeting{{0.6, -0.8}, {0, 0}},
          Meeting{{0, -1}, {0, -200}}, Meeting{{-0.8, -0.6}, {250, 100}}}) {
        for (const int fps : {60, 20}) {
            // They touch 0.13 s after the shot, and are seen 0.07 s later.
            const Vec2 shot{400, 515};
            const Vec2 other = shot + meeting.normal * 16;
            const Vec2 push =
                meeting.normal *
                along(Vec2{0, -500} - meeting.velocity, meeting.normal);
            const Vec2 start = other - meeting.velocity * (0.13 + 1.0 / fps);
            const Moment end =
                play(firing(staged(start, meeting.velocity, 1 + fps / 5, fps),
                            {1}))
                    .back();
            const Vec2 a = Vec2{0, -500} - push;
            const Vec2 b = meeting.velocity + push;
            const bool has_passed =
                ball_at(end, {400, 480}) &&
                ball_at(end, other + meeting.velocity * 0.07);
            expect(ball_at(end, shot + a * 0.07) &&
                       ball_at(end, other + b * 0.07),
                   say("The balls should meet at ", shot, " and ", other,
                       ". The shot should then be at ", shot + a * 0.07,
                       " with velocity ", a, ", and the other at ",
                       other + b * 0.07, " with velocity ", b, "."),
                   whereabouts(end),
                   likely(has_passed, "they passed through each other. Is each "
                                      "ball swept against the others?"),
                   likely(ball_at(end, shot + a * 0.07) ||
                              ball_at(end, other + b * 0.07),
                          "only one of the two gets its new velocity, or the "
                          "second is worked out from the first's new one."));
        }
    }
}

TEST_CASE("balls that only come close fly on", "[balls-meet]") {
    const Moment end =
        play(firing(staged({416.5, 500}, {0, 0}, 19), {1})).back();
    expect(ball_at(end, {400, 430}) && ball_at(end, {416.5, 500}),
           "Centres that pass 16.5 apart should not touch.", whereabouts(end));
}

TEST_CASE("only the nearest contact counts, of whatever kind", "[balls-meet]") {
    for (const Race& race : {
             Race{{400, 180}, {0, 0}, false},    // a target, then a ball
             Race{{409, 290}, {0, 0}, false},    // a ball, then a target
             Race{{390, 380}, {20, -90}, false}, // the same, for the other one
             Race{{30, 200}, {-20, 0}, false},   // a wall, then a target
             Race{{158, 180}, {4.2, 0}, true},   // a brick, then a target
             Race{{727, 229}, {0, 0}, true},     // a brick, then a ball
         }) {
        const Moment fine = end_of(race, 60);
        const Moment end = end_of(race, 2);
        const auto wanted = balls_in(fine);
        const auto standing = static_cast<double>(targets_in(fine).size());
        const auto stood = static_cast<double>(targets_in(end).size());
        expect(
            stood == standing &&
                std::all_of(wanted.begin(), wanted.end(),
                            [&](auto& b) { return ball_at(end, b.position); }),
            say("Steps of half a second should end where steps of 1/60 do, "
                "with ",
                standing, " targets. ", whereabouts(fine)),
            "With long steps there were ", stood, ". ", whereabouts(end),
            likely(true, "a nearer contact replaces one that was found "
                         "before, but that one's target, or its other "
                         "ball, is still remembered. Set all of them, "
                         "each time."));
    }
}
