// Pong's wall of bricks. A learner may lay theirs out differently, so shots
// are aimed at whatever the game draws.
#pragma once

#include "pong.hpp"

inline namespace paddleball_checks {

using Bricks = std::vector<pb::drawn::Brick>;

inline Bricks wall_as_built() {
    const Moment start = play("--ball 200,300,-1,0 --frames 1").front();
    Bricks bricks = start.frame.all<pb::drawn::Brick>();
    expect(!bricks.empty(), "The game should draw bricks, with canvas.brick.",
           "It drew none.");
    return bricks;
}

// How many bricks a ball at `point` is in, or within a unit of.
inline int bricks_at(const Bricks& wall, pb::Vec2 point) {
    int count = 0;
    for (const auto& brick : wall) {
        count += depth_in({point, {}, 9}, brick.box) > 0 ? 1 : 0;
    }
    return count;
}

// Where the ball's centre is as it touches the middle of a box's side, or its
// corner. Each part of `normal` is -1, 0 or 1.
inline pb::Vec2 touching(const pb::Box& box, pb::Vec2 normal) {
    return box.center + pb::Vec2{normal.x * (box.half_extents.x + 8),
                                 normal.y * (box.half_extents.y + 8)};
}

// A ball that reaches `contact` at one velocity, and should leave at another.
struct Strike {
    // Seconds, of one frame. A double holds these exactly, so that rounding
    // does not decide whether a ball that leaves a seam grazes a corner.
    static constexpr double before = 1.0 / 32;
    static constexpr double after = 3.0 / 32;

    pb::Vec2 contact;
    pb::Vec2 in;
    pb::Vec2 out;

    // True if it touches just that many bricks, and nothing else on the way.
    bool is_clear(const Bricks& wall, int touched) const {
        for (const pb::Vec2 point :
             {contact - in * before, contact + out * before,
              contact + out * after}) {
            if (bricks_at(wall, point) > 0 || !about(point.y, 300, 291)) {
                return false;
            }
        }
        return bricks_at(wall, contact) == touched;
    }

    // Plays it in one long frame, in which a ray would reach further bricks.
    Replay expect_hits(int hits, std::string_view should) const {
        Replay replay =
            shoot({contact - in * before, in, 1, 1 / (before + after)});
        const int done = hits_standing(replay[0]) - hits_standing(replay[1]);
        expect(about(replay[1].velocity(), out) && done == hits,
               say(should, " That makes ", hits, hits == 1 ? " hit" : " hits",
                   " and velocity ", out, "."),
               "It made ", done, " and left with velocity ",
               replay[1].velocity(), ".");
        expect(about(replay[1].position(), contact + out * after),
               say("After the bounce the ball should fly for the rest of the "
                   "frame, to ",
                   contact + out * after, "."),
               "It reached ", replay[1].position(), ".");
        return replay;
    }
};

// The normals of a box's sides.
inline const std::vector<pb::Vec2> box_sides{{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

inline pb::Vec2 along(pb::Vec2 normal) {
    return {normal.y, normal.x};
}

// A mirror bounce off the side that faces `normal`, drifting along it.
inline Strike mirror(pb::Vec2 contact, pb::Vec2 normal, double drift) {
    return {contact, along(normal) * drift - normal * 256,
            along(normal) * drift + normal * 256};
}

} // namespace paddleball_checks
