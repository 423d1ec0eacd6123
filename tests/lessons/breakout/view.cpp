#include "view.hpp"

#include "../words.hpp"

#include <course.hpp>

#include <numbers>

inline namespace paddleball_checks {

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
        } else if (const auto* one_banner = std::get_if<Banner>(&item)) {
            banner = true;
            title = lower_case(one_banner->title);
        }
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

const pb::drawn::Brick* View::brick_at(pb::Vec2 center) const {
    for (const pb::drawn::Brick& brick : bricks) {
        if (about(brick.box.center, center)) {
            return &brick;
        }
    }
    return nullptr;
}

bool View::says(std::string_view word) const {
    return title.find(word) != std::string::npos;
}

pb::Vec2 cell(int row, int column) {
    return {62.0 + 52 * column, 106.0 + 20 * row};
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

pb::Options short_game() {
    return reached("levels") ? shot({374, 300}, {0, -400}, "two-bricks")
                             : pb::Options();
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

View idle(Playing& game, double seconds) {
    const double end = game.now().time + seconds - 1e-9;
    while (game.now().time < end) {
        game.step();
    }
    return View(game.now());
}

View hold(Playing& game, pb::Action key, int frames) {
    for (int i = 0; i < frames; ++i) {
        game.step(holding(key));
    }
    return View(game.now());
}

View tap_serve(Playing& game) {
    game.step();
    return hold(game, pb::Action::serve, 1);
}

View lose_ball(Playing& game) {
    View before(game.now());
    const double end = before.time + 120;
    while (before.time < end) {
        const pb::drawn::Ball ball = before.ball();
        const bool goes_left = ball.position.x + ball.velocity.x / 4 < 400;
        View now =
            ball.velocity == pb::Vec2{} && ball.position.y < 560
                ? tap_serve(game)
                : hold(game, goes_left ? pb::Action::right : pb::Action::left,
                       1);
        if (now.balls.empty() || now.lives < before.lives ||
            (before.balls.size() == 1 && ball.position.y > 570 &&
             now.ball().position.y < 550)) {
            return now;
        }
        before = std::move(now);
    }
    fail("A ball that falls past the paddle should be replaced.",
         "A player who dodged it for two minutes saw no new ball.");
}

pb::Vec2 aimed(double offset, double speed, double width) {
    const double angle = offset / (width / 2 + 8) * std::numbers::pi / 3;
    return pb::Vec2{std::sin(angle), -std::cos(angle)} * speed;
}

bool returned(const View& before, const View& after) {
    return !before.balls.empty() && !after.balls.empty() &&
           before.lives == after.lives && before.ball().velocity.y > 0 &&
           after.ball().velocity.y < 0 &&
           about(after.ball().position.y, after.paddle.top(), 30) &&
           about(before.ball().position, after.ball().position, 30);
}

} // namespace breakout

} // namespace paddleball_checks
