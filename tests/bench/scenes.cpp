#include "bench.hpp"

#include <paddleball/core/random.hpp>

#include <numbers>

namespace bench {

namespace {

using paddleball::Random;

constexpr Vec2 brick_half{26, 10};
constexpr double ball_speed = 470;

Scene court(const char* name, Vec2 size) {
    const Vec2 half = size / 2;
    return {name,
            {{{half.x, -10}, {half.x + 20, 10}},
             {{half.x, size.y + 10}, {half.x + 20, 10}},
             {{-10, half.y}, {10, half.y + 20}},
             {{size.x + 10, half.y}, {10, half.y + 20}}}};
}

// Well off the axes, so that no ball just runs up and down an empty aisle.
Shot shot_from(Vec2 position, Random& random) {
    const double quarter_turns = random.below(4);
    const double angle =
        (quarter_turns + random.between(0.2, 0.8)) * std::numbers::pi / 2;
    return {position, Vec2{std::cos(angle), std::sin(angle)} * ball_speed};
}

// Breakout's wall of 14 by 8, in a closed court.
Scene classic(const char* name, int balls) {
    Random random;
    Scene scene = court(name, {800, 600});
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 14; ++column) {
            scene.bricks.push_back(
                {{29.5 + 57 * column, 70.0 + 24 * row}, brick_half});
        }
    }
    for (int i = 0; i < balls; ++i) {
        const Vec2 position{random.between(20, 780), random.between(270, 580)};
        scene.balls.push_back(shot_from(position, random));
    }
    return scene;
}

// One brick in each 128 by 128 cell, and balls in the aisles between.
Scene field(const char* name, int balls, int columns, int rows) {
    const double cell = 128;
    Random random;
    Scene scene = court(name, {cell * columns, cell * rows});
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            scene.bricks.push_back(
                {Vec2{column + 0.5, row + 0.5} * cell, brick_half});
        }
    }
    for (int i = 0; i < balls; ++i) {
        const Vec2 position{random.between(20, cell * columns - 20),
                            random.below(rows) * cell + 20};
        scene.balls.push_back(shot_from(position, random));
    }
    return scene;
}

// Pegs in staggered rows, 80 apart, with dull balls raining through them.
Scene falling(const char* name, int balls, int columns, int rows) {
    const double cell = 80;
    Random random;
    Scene scene = court(name, {cell * (columns + 0.5), cell * (rows + 4)});
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            scene.bricks.push_back(
                {Vec2{column + 0.5 + row % 2 * 0.5, row + 1.0} * cell, {}});
        }
    }
    for (int i = 0; i < balls; ++i) {
        const double x = random.between(20, cell * columns);
        scene.balls.push_back({{x, (random.below(rows) + 0.5) * cell}});
    }
    scene.shapes = Shapes::pegs;
    scene.gravity = 900;
    scene.bounciness = 0.6;
    scene.bottom = cell * (rows + 1);
    return scene;
}

// One ball for each 48 by 48 cell of an empty court.
Scene meeting(const char* name, int columns, int rows) {
    const double cell = 48;
    Random random;
    Scene scene = court(name, {cell * columns, cell * rows});
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            scene.balls.push_back(
                shot_from(Vec2{column + 0.5, row + 0.5} * cell, random));
        }
    }
    scene.shapes = Shapes::round_balls;
    scene.balls_meet = true;
    return scene;
}

// A ball on each brick.
Scene resting(Scene scene, const char* name) {
    scene.name = name;
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        scene.balls[i] = {scene.bricks[i].center - Vec2{0, 20}};
    }
    scene.shapes = Shapes::round_balls;
    scene.gravity = 900;
    scene.bounciness = 0;
    scene.balls_meet = true;
    return scene;
}

// Long lines from the top of a square court to the bottom, leaning by turns.
Scene slanted(Scene scene, double size, int lines) {
    scene.still = scene.name;
    scene.name = "Slants: the same, and " + std::to_string(lines) + " lines";
    for (int i = 0; i < lines; ++i) {
        const double x = size * (0.4 + 0.2 * i / lines);
        scene.lines.push_back(
            {{x, size / 2}, Vec2{i % 2 == 0 ? 0.4 : -0.4, 0.5} * size});
    }
    return scene;
}

Scene played(Scene scene, const char* how, Play play) {
    scene.still = scene.name;
    scene.name = how + (": " + scene.name);
    scene.play = play;
    return scene;
}

Scene shaped(Scene scene, const char* how, Shapes shapes) {
    scene.name = how + (": " + scene.name);
    scene.shapes = shapes;
    return scene;
}

} // namespace

std::vector<Scene> scenes() {
    const Scene alone = classic("1 ball, 112 bricks", 1);
    const Scene wall = classic("1,000 balls, 112 bricks", 1000);
    const Scene small = field("1,000 balls, 1,000 bricks", 1000, 40, 25);
    const Scene large = field("1,000 balls, 10,000 bricks", 1000, 100, 100);
    const Scene quiet = field("10 balls, 10,000 bricks", 10, 100, 100);
    const Scene pegs = shaped(large, "Pegs", Shapes::pegs_and_slopes);
    return {alone,
            quiet,
            wall,
            small,
            large,
            field("1,000 balls, 100,000 bricks", 1000, 400, 250),
            played(quiet, "Changing", Play::changing),
            played(large, "Changing", Play::changing),
            played(alone, "Sliding", Play::sliding),
            played(wall, "Sliding", Play::sliding),
            played(small, "Sliding", Play::sliding),
            played(wall, "Placed", Play::placed),
            played(small, "Placed", Play::placed),
            shaped(wall, "Round", Shapes::round_balls),
            shaped(large, "Round", Shapes::round_balls),
            pegs,
            slanted(pegs, 12'800, 60),
            falling("Falling: 1,000 balls, 1,000 pegs", 1000, 40, 25),
            falling("Falling: 10,000 balls, 10,000 pegs", 10'000, 400, 25),
            meeting("Meeting: 1,000 balls", 40, 25),
            meeting("Meeting: 10,000 balls", 100, 100),
            resting(small, "Resting: 1,000 balls")};
}

} // namespace bench
