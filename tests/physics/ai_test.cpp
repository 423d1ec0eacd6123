// The computer's paddle, alone and in whole games.
#include "courts.hpp"
#include "stage.hpp"

#include <algorithm>

namespace {

constexpr Paddle perfect{
    .control = Control::ai, .ai_error = 0, .ai_reaction = 0};

// A paddle at x = 310, whose face the ball's centre meets at x = 300, and
// walls at which it turns at y = -100 and 100.
Entity add_court(Stage& stage, Paddle paddle) {
    stage.wall({{0, -115}, {400, 10}});
    stage.wall({{0, 115}, {400, 10}});
    paddle.min = -90;
    paddle.max = 80;
    return stage.paddle({{310, 0}, {5, 15}}, paddle);
}

} // namespace

TEST_CASE("the AI waits, then moves at its speed and never overshoots") {
    IN_EVERY_DIRECTION(stage);
    const int steps = GENERATE(1, 15);
    const Entity paddle =
        add_court(stage, {.control = Control::ai, .ai_error = 0});
    stage.ball({0, 70}, {10, 0});
    stage.play(0.25, steps);
    CHECK(stage.at(paddle).y == 0);
    stage.play(0.1, steps);
    CHECK(stage.at(paddle).y == close_to(32));
    stage.play(1, steps);
    CHECK(stage.at(paddle).y == 70);
}

TEST_CASE("the AI's wait begins with the step after the ball turns") {
    IN_EVERY_DIRECTION(stage);
    const Entity paddle =
        stage.paddle({{310, 0}, {5, 15}},
                     {.control = Control::ai, .ai_speed = 100, .ai_error = 0});
    stage.wall({{-60, 0}, {5, 500}});
    stage.ball({0, 200}, {-100, 0});

    // It turns at 0.5 s and is seen at 0.6 s, so the wait ends at 0.85 s.
    stage.play(1, 5);
    CHECK(stage.at(paddle).y == close_to(15));
}

TEST_CASE("the AI follows the ball that arrives first, or goes home") {
    IN_EVERY_DIRECTION(stage);
    const Entity paddle = add_court(stage, perfect);
    stage.ball({290, 30}, {-1, 0});
    const Entity nearer = stage.ball({280, 60}, {1, 0});
    const Entity sooner = stage.ball({0, -40}, {100, 0});
    stage.play(1);
    CHECK(stage.at(paddle).y == -40);
    stage.world.remove(sooner);
    stage.play(1);
    CHECK(stage.at(paddle).y == 60);
    stage.world.remove(nearer);
    stage.play(1);
    CHECK(stage.at(paddle).y == -5);
}

TEST_CASE("the AI predicts between the side walls and nothing else") {
    IN_EVERY_DIRECTION(stage);
    Paddle settings = perfect;
    settings.ai_predict = true;
    const Entity paddle = add_court(stage, settings);
    stage.brick({{310, 100}, {50, 2}});
    stage.wall({{-200, 95}, {10, 10}});
    stage.wall({{400, 0}, {10, 200}});
    stage.ball({0, 0}, {100, 120});
    stage.play(0.5);
    CHECK(stage.at(paddle).y == close_to(-40));

    stage.wall({{200, -95}, {200, 5}});
    stage.play(0.5);
    CHECK(stage.at(paddle).y == close_to(-10));
}

TEST_CASE("the AI rolls one error for each approach") {
    Stage stage;
    const Entity paddle =
        add_court(stage, {.control = Control::ai, .ai_predict = true});
    const Entity ball = stage.ball({}, {});
    std::vector<double> errors;
    for (int approach = 0; approach < 100; ++approach) {
        const double before = stage.at(paddle).y;
        stage.world.ball_reset(ball, 0, 0);
        stage.world.ball_set_velocity(ball, {100, 200});
        stage.play(0.25, 5);
        REQUIRE(stage.at(paddle).y == before);
        stage.play(0.5, 10);
        errors.push_back(stage.at(paddle).y);

        // Neither a side wall nor repeating a command starts a new approach.
        stage.world.paddle_set_control(paddle, Control::ai);
        REQUIRE(stage.play(1.5, 30).size() == 1);
        REQUIRE(stage.at(paddle).y == close_to(errors.back()));
    }
    CHECK(*std::min_element(errors.begin(), errors.end()) == close_to(-45, 5));
    CHECK(*std::max_element(errors.begin(), errors.end()) == close_to(45, 5));
}

TEST_CASE("two good AIs keep a rally going for a minute") {
    courts::Pong pong;
    World& world = pong.world;
    for (const Entity paddle : world.paddles()) {
        world.paddle_set_ai(paddle, 1200, 40, true, 0.05);
    }
    world.ball_serve(pong.ball, 1, 0.3);
    int returns = 0;
    for (int frame = 0; frame < 60 * 60; ++frame) {
        world.step(courts::frame);
        for (const Event& event : world.events()) {
            REQUIRE(event.kind != EventKind::goal);
            if (event.kind == EventKind::paddle) {
                REQUIRE(event.other ==
                        (returns++ % 2 == 0 ? pong.right : pong.left));
            }
        }
    }
    CHECK(returns > 60);
    CHECK(world.ball(pong.ball).rally == returns);
    CHECK(world.ball(pong.ball).speed == 1150);
}

TEST_CASE("an undefended goal is scored once") {
    courts::Pong pong;
    pong.world.paddle_set_control(pong.left, Control::none);
    pong.world.ball_serve(pong.ball, -1, 1);
    std::vector<Entity> touched;
    for (int frame = 0; frame < 600; ++frame) {
        pong.world.step(courts::frame);
        for (const Event& event : pong.world.events()) {
            touched.push_back(event.other);
        }
    }
    CHECK((touched == std::vector{pong.bottom, pong.left_goal}));
    CHECK(pong.world.position(pong.ball) == About(8, 492));
}

TEST_CASE("an AI breaks the wall for two minutes, and a reset restores it") {
    courts::Breakout game;
    World& world = game.world;
    world.ball_serve(game.ball, 0.4, -1);
    int points = 0;
    for (int frame = 0; frame < 2 * 60 * 60; ++frame) {
        world.step(courts::frame);
        for (const Event& event : world.events()) {
            REQUIRE(event.kind != EventKind::goal);
            points += event.points;
        }
    }
    CHECK(world.bricks_standing() < 12);
    CHECK(points == 7 * (112 - world.bricks_standing()));

    world.bricks_reset();
    CHECK(world.bricks_standing() == 112);
    CHECK(world.bricks().size() == 112);
    world.ball_reset(game.ball, 400, 400);
    world.ball_serve(game.ball, 0, -1);
    world.step(0.5);
    CHECK(world.events().at(0).position == About(400, 248));
}
