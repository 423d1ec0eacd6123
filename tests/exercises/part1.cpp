// The exercises about the ball and the walls: moving-ball to ball-radius.
#include "pong.hpp"

namespace {

// A shot from 100 units away at each wall: top, bottom, left and right.
const std::vector<Shot> wall_shots{{{400, 100}, {0, -600}},
                                   {{400, 500}, {0, 600}},
                                   {{100, 300}, {-600, 0}},
                                   {{700, 300}, {600, 0}}};

// From the ball's edge to the nearest wall; negative if it has sunk in.
double wall_gap(const Moment& moment) {
    const pb::Vec2 at = moment.position();
    return std::min({at.x, at.y, 800 - at.x, 600 - at.y}) - 8;
}

std::vector<pb::Color> colors_at_bounces(const Replay& replay) {
    std::vector<pb::Color> colors;
    for (std::size_t i = 1; i < replay.size(); ++i) {
        const pb::drawn::Ball before = replay[i - 1].ball();
        const pb::drawn::Ball now = replay[i].ball();
        const bool bounced = now.velocity != before.velocity;
        expect(bounced == (now.color != before.color),
               "The ball should change colour when it bounces, and only then.",
               "In frame ", replay[i].number,
               bounced ? " it bounced and kept its colour."
                       : " it changed colour without a bounce.");
        if (bounced) {
            colors.push_back(now.color);
        }
    }
    return colors;
}

} // namespace

TEST_CASE("the ball falls at any frame rate", "[exercise-falling-ball]") {
    for (const int fps : {60, 20}) {
        const Moment end =
            shoot({{200, 300}, {60, -50}, fps, 1.0 * fps}).back();
        expect(about(end.velocity(), {60, 150}),
               "A second of gravity should take the velocity from (60, -50) "
               "to (60, 150).",
               "After ", fps, " steps of 1/", fps, " s it was ", end.velocity(),
               ".");
        expect(about(end.position(), {260, 350}, 6),
               "In that second the ball should curve from (200, 300) to about "
               "(260, 350).",
               "It reached ", end.position(), ".");
    }
}

TEST_CASE("each bounce gives a new colour", "[exercise-wall-colours]") {
    const auto colors =
        colors_at_bounces(shoot({{400, 300}, {400, -350}, 600}));
    expect(colors.size() >= 8, "The ball should still bounce off every wall.",
           "It bounced ", static_cast<double>(colors.size()),
           " times in ten seconds.");
    for (const pb::Color color : colors) {
        expect(std::max({color.r, color.g, color.b}) >= 100,
               "Every colour should have a red, green or blue of 100 or more.",
               "One had red ", color.r, ", green ", color.g, " and blue ",
               color.b, ".");
    }
}

TEST_CASE("the seed decides the colours", "[exercise-wall-colours]") {
    const auto colors = [](std::uint64_t seed) {
        return colors_at_bounces(
            shoot({{400, 300}, {400, -350}, 600, 60, seed}));
    };
    const auto first = colors(2);
    expect(colors(2) == first, "The same seed should give the same colours.",
           "Two runs with seed 2 differed.");
    expect(colors(3) != first, "Another seed should give other colours.",
           "Seeds 2 and 3 gave the same ones.");
}

TEST_CASE("the ball turns before it enters a wall", "[exercise-look-ahead]") {
    for (const Shot& shot : wall_shots) {
        const Replay replay = shoot(shot);
        double least = HUGE_VAL;
        for (const Moment& moment : replay) {
            least = std::min(least, wall_gap(moment));
        }
        expect(least >= 0, "No frame should show the ball's edge in a wall.",
               "It sank in by ", -least, " units.");
        expect(least <= 10,
               "The ball should turn within one move, here 10 units, of the "
               "wall.",
               "It never came closer than ", least, ".");
        expect(about(replay.back().velocity(), -shot.velocity),
               say("The ball should come back at ", -shot.velocity, "."),
               "Its velocity was ", replay.back().velocity(), ".");
    }
}

TEST_CASE("a ball that starts in a wall gets out", "[exercise-look-ahead]") {
    for (const Shot& shot : wall_shots) {
        const pb::Vec2 heading = shot.velocity / 600;
        const Moment end =
            shoot({shot.position + heading * 97, heading * -60}).back();
        expect(wall_gap(end) > 0,
               "A ball that starts 5 units into a wall, and is leaving, should "
               "get clear.",
               "After 30 frames it was still at ", end.position(), ".");
    }
}
