#include "view.hpp"

#include <course.hpp>

namespace breakout {

View::View(const Moment& moment)
    : time(moment.time), score(moment.counter("score")),
      lives(moment.find_counter("lives").value_or(0)),
      level(moment.find_counter("level").value_or(0)) {
    using namespace pb::drawn;
    for (const Item& item : moment.frame.items) {
        if (const auto* brick = std::get_if<Brick>(&item)) {
            bricks.push_back(*brick);
        } else if (const auto* one_ball = std::get_if<Ball>(&item)) {
            balls.push_back(*one_ball);
        } else if (const auto* pickup = std::get_if<Pickup>(&item)) {
            pickups.push_back(*pickup);
        } else if (const auto* wall = std::get_if<Wall>(&item)) {
            walls.push_back(wall->box);
        } else if (const auto* one_paddle = std::get_if<Paddle>(&item)) {
            paddle = one_paddle->box;
        }
        banner = banner || std::holds_alternative<Banner>(item);
    }
    expect(paddle.half_extents.x > paddle.half_extents.y,
           "The game should draw a paddle that lies flat, with canvas.paddle.",
           "There was none in frame ", moment.number, ".");
}

const pb::drawn::Ball& View::ball() const {
    expect(!balls.empty(), "The game should draw a ball, with canvas.ball.",
           "There was none after ", time, " seconds.");
    return balls.front();
}

int View::hits_standing() const {
    int hits = 0;
    for (const pb::drawn::Brick& brick : bricks) {
        hits += brick.hits_left;
    }
    return hits;
}

pb::Options shot(pb::Vec2 position, pb::Vec2 velocity, std::string_view level) {
    pb::Options options;
    options.start = {1, position, velocity, true};
    if (!level.empty()) {
        options.level_file = say(PADDLEBALL_LEVELS_DIR "/", level, ".txt");
    }
    return options;
}

pb::Options shot_over_the_wall(std::uint64_t seed) {
    pb::Options options = shot({100, 60}, {400, -300});
    options.start.seed = seed;
    return options;
}

pb::Options trapped(pb::Vec2 velocity) {
    pb::Options options = shot({448, 190}, velocity);
    options.level_file = (lesson_folder("level-design") / "trap.txt").string();
    return options;
}

pb::Options miss() {
    return shot({100, 540}, {0, 400});
}

pb::Options always_serving(pb::Options options) {
    for (int frame = 60; frame <= 3600; frame += 60) {
        options.presses.push_back({pb::Action::serve, frame, frame});
    }
    return options;
}

Views watch(Playing& game, double seconds, const pb::Input& input) {
    Views views{View(game.now())};
    while (views.back().time < views.front().time + seconds - 1e-9) {
        views.emplace_back(game.step(input));
    }
    return views;
}

Views watch(const pb::Options& options, double seconds,
            const pb::Input& input) {
    Playing game(options);
    return watch(game, seconds, input);
}

bool returned(const View& before, const View& after) {
    return !before.balls.empty() && !after.balls.empty() &&
           before.lives == after.lives && before.ball().velocity.y > 0 &&
           after.ball().velocity.y < 0 &&
           about(after.ball().position.y, after.paddle.top(), 30) &&
           about(before.ball().position, after.ball().position, 30);
}

} // namespace breakout
