// A ball meets a player: strikes.
#include "volley.hpp"

using namespace volley;

namespace {

// After `when` seconds the ball meets blue, who is then as `body` says.
void expect_strike(const char* who, std::optional<Action> key, double when,
                   const Flight& body, double degrees, Vec2 velocity) {
    const Vec2 normal = leaning(degrees);
    const Flight in{body.position + normal * 56, velocity};
    const double speed = 540 + along(body.velocity, normal);
    const Flight out = in.leaving(normal, speed);
    const double seconds = std::ceil(when * 10) / 10;
    const pb::Options still = in.after(-when).staged(seconds, 10);
    const Replay replay = play(key ? pressing(still, *key) : still);
    const auto later = [&](const Flight& f) { return f.after(seconds - when); };
    const auto is_like = [&](const Flight& f) {
        return matches(replay.back(), later(f), {4, 18});
    };
    expect(is_like(out),
           say("The ball should meet ", who, " where the normal is ", normal,
               ", and leave with velocity ", out.velocity,
               ", and fly on from there."),
           compared(replay.back(), later(out)),
           likely(is_like(in), "The ball is not swept against this player."),
           likely(is_like(in.leaving(normal, 540)),
                  "The player's own velocity is left out of the strike."),
           likely(is_like({in.position, normal * speed}),
                  "The ball must keep its speed along the surface."),
           likely(is_like(in.leaving(normal, -0.6 * along(velocity, normal))),
                  "The player is treated as a wall."),
           likely(key && body.velocity == Vec2{},
                  "A player's velocity is how far they really moved, and not "
                  "what the keys asked for."),
           likely(key && matches(replay.back(), later(out), {12, 120}),
                  "The sweep starts from where the player ends the tick, and "
                  "not from where they are at that moment."));
    expect(!replay.back().sounds.empty(), "A strike should make a sound.",
           "Frame ", replay.back().number, " was silent.");
}

} // namespace

TEST_CASE("a player who stands strikes at 540", "[strikes]") {
    for (const double degrees : {0, 35, -60}) {
        expect_strike("blue", {}, 0.052, {{200, 520}, {}}, degrees, {60, 400});
    }
    expect_strike("blue", {}, 0.052, {{200, 520}, {}}, 10, {0, 20});
    const Moment end = play("--ball 600,454,0,300 --frames 6").back();
    expect(end.velocity().y < -400, "Orange should strike the ball too.",
           "Its velocity was ", end.velocity(), ".");
}

TEST_CASE("a player who moves gives the ball their speed", "[strikes]") {
    constexpr double t = 0.152;
    expect_strike("blue, who is running,", Action::right, t,
                  {{200 + 360 * t, 520}, {360, 0}}, 40, {-100, 300});
    expect_strike("blue, who is overtaking it,", Action::left, t,
                  {{200 - 360 * t, 520}, {-360, 0}}, -60, {-100, 30});
    expect_strike("blue, who is jumping,", Action::serve, t,
                  {jumping(t), {0, -450 + 900 * t}}, 35, {-50, 300});
    expect_strike("blue, who stands against the wall,", Action::left, 0.452,
                  {{44, 520}, {}}, 40, {-60, 400});
}

TEST_CASE("a strike leaves the ball no faster than 1000", "[strikes]") {
    const Flight skimming{{200, 464}, {-1500, 300}};
    const Moment end = play(skimming.after(-0.002).staged(1.0 / 60)).back();
    const Vec2 wanted = Vec2{-1500, -540} * (1000 / std::hypot(1500, 540));
    expect(about(end.velocity(), wanted, 25),
           say("This ball should leave at ", wanted, ", whose length is 1000."),
           "It had ", end.velocity(), ".",
           likely(end.speed() > 1500, "There is no cap."),
           likely(end.speed() > 1020,
                  "The cap is on the whole speed, and not on x and y apart."));
}

TEST_CASE("a strike does not come early", "[strikes]") {
    const Flight drop = Flight{{200, 464}, {0, 600}}.after(-1.5 * one_tick);
    const Moment end = play(drop.staged(one_tick, 120)).back();
    expect(matches(end, drop.after(one_tick)),
           "This ball should not reach blue until the second tick.",
           compared(end, drop.after(one_tick)),
           likely(end.velocity().y < 0,
                  "The sweep looks further ahead than the time that is left."));
}

TEST_CASE("a low ball is out of reach", "[strikes]") {
    const Flight low{{135, 526}, {400, 0}};
    const Moment end = play(low.staged(0.1)).back();
    expect(matches(end, low.after(0.1)),
           "A ball whose centre is below y = 520 should pass through a player.",
           compared(end, low.after(0.1)));
}

TEST_CASE("a player cannot push the ball through anything", "[strikes]") {
    for (const double y : {440, 470, 500, 512}) {
        for (const auto& [x, key] :
             {std::pair{20.0, Action::left}, std::pair{376.0, Action::right}}) {
            const Flight caught = Flight{{x, y}, {0, 150}}.after(-0.38);
            for (const Moment& moment :
                 play(pressing(caught.staged(0.6), key))) {
                const Vec2 at = moment.position();
                expect(at.x > 15.9 && at.y < lying_y + 0.1 &&
                           (at.y < 420 || std::abs(at.x - 400) > 19.9),
                       "A ball that is caught between a player and a wall, or "
                       "the net, should stay out of it.",
                       "In frame ", moment.number, " it was at ", at, ".",
                       likely(true, "A player's hit wins even when the "
                                    "court's comes first."));
            }
        }
    }
}
