// What must hold in any scene, tried on many seeded random ones.
#include "random_scenes.hpp"

TEST_CASE("no ball escapes or is run over, at speeds from 1e2 to 1e9") {
    const int seed = GENERATE(range(0, 64));
    CAPTURE(seed);
    Random random(seed);
    const double speed = std::pow(10.0, 2 + seed % 8);
    Stage stage{{seed / 8 % 8}, World({.max_bounces = seed % 3 == 0 ? 2 : 12})};
    for (const Components& wall : court({100, 80})) {
        stage.add(wall);
    }
    // Every paddle runs right up to the walls, and two of them into each other.
    const Paddle upright{
        .speed = random.between(50, 3000), .min = -60, .max = 60};
    stage.paddle({{-80, -40}, {8, 20}}, upright);
    stage.paddle({{-80, 40}, {8, 20}}, upright);
    stage.paddle({{76, 0}, {8, 20}}, {.min = -60,
                                      .max = 60,
                                      .control = Control::ai,
                                      .ai_predict = true,
                                      .ai_reaction = 0.03});
    stage.paddle({{0, 72}, {30, 8}}, {Axis::horizontal, 560, -70, 70});
    for (int i = 0; i < 4; ++i) {
        stage.add({{},
                   Ball{.max_speed = speed,
                        .velocity = any_direction(random) * speed}});
    }

    World& world = stage.world;
    const auto balls = world.balls();
    const auto colliders = world.colliders();
    bool sound = true;
    for (int step = 0; step < 100 && sound; ++step) {
        for (const Entity paddle : world.paddles()) {
            if (world.paddle(paddle).control != Control::ai &&
                random.chance(0.15)) {
                stage.drive(paddle, random.between(-3, 3));
            }
        }
        world.step(random.between(0.001, 0.05));
        for (const Entity ball : balls) {
            // A NaN fails each of these comparisons.
            const Vec2 at = stage.at(ball);
            sound = sound && std::abs(at.x) <= 92 + 1e-6 &&
                    std::abs(at.y) <= 72 + 1e-6 &&
                    stage.velocity(ball).length() > 0;
            for (const Entity other : colliders) {
                sound =
                    sound && depth(world.box(ball), world.box(other)) < 1e-6;
            }
        }
    }
    CHECK(sound);
}

TEST_CASE("walls keep a ball's speed exactly") {
    Random random(1);
    for (double speed = 1e2; speed <= 1e9; speed *= 10) {
        Stage stage;
        for (const Components& wall : court({400, 300})) {
            stage.add(wall);
        }
        const Vec2 velocity = any_direction(random) * speed;
        const Entity ball = stage.ball({}, velocity);
        CHECK(stage.play(20, 100).size() > 1);
        CHECK(std::abs(stage.velocity(ball).x) == std::abs(velocity.x));
        CHECK(std::abs(stage.velocity(ball).y) == std::abs(velocity.y));
        CHECK(stage.world.ball(ball).speed == velocity.length());
    }
}

TEST_CASE("on a lattice, the path is the same however the scene is played") {
    const int seed = GENERATE(range(0, 40));
    CAPTURE(seed);
    Random random(seed);
    Scene scene = lattice(random, seed % 2 == 0 ? 1 : 0.7, 10);
    const Outcome expected = play(scene, 5, 1);
    CHECK(expected.events > 0);

    for (const int fps : {7, 60, 144}) {
        CAPTURE(fps);
        CHECK(play(scene, 5, fps) == expected);
    }
    for (int symmetry = 1; symmetry < 8; ++symmetry) {
        CAPTURE(symmetry);
        CHECK(play(scene, 5, 7, symmetry) == expected);
    }
    INFO("with the colliders added in the opposite order");
    std::reverse(scene.begin(),
                 std::find_if(scene.begin(), scene.end(),
                              [](const Components& c) { return c.ball; }));
    CHECK(play(scene, 5, 7) == expected);
}

TEST_CASE("mirrored scenes stay mirrored while paddles crowd the balls") {
    const int seed = GENERATE(range(0, 150));
    CAPTURE(seed);
    const auto play_crowded = [seed](int symmetry) {
        Random random(seed);
        Stage stage{{symmetry}};
        for (const Components& parts : lattice(random, 1, 12)) {
            if (!parts.brick) {
                stage.add(parts);
            }
        }
        // They start outside the court, so that no ball starts inside one.
        for (int i = 0; i < 8; ++i) {
            const Symmetry turn{i % 2 * 4};
            const Vec2 center{10.0 * random.below(21) - 100,
                              i < 4 ? -140.0 : 140};
            const Vec2 half{5.0 + 5 * random.below(4),
                            5.0 + 5 * random.below(4)};
            stage.paddle({turn.swap(center), half},
                         {turn.swap(Axis::vertical), 400, -140, 140});
        }
        std::size_t events = 0;
        for (int step = 0; step < 40; ++step) {
            const Entity paddle = stage.world.paddles()[random.below(8)];
            stage.drive(paddle, random.below(3) - 1);
            events += stage.play(0.1).size();
        }
        return outcome_of(stage, events);
    };
    CHECK(play_crowded(1 + seed % 7) == play_crowded(0));
}

TEST_CASE("a long rally off resting paddles is the same at every frame rate") {
    const int seed = GENERATE(range(0, 20));
    CAPTURE(seed);
    Random random(seed);
    Scene scene = court({200, 100});
    for (const double x : {-150.0, 150.0}) {
        scene.push_back(collider({{x, 0}, {8, 60}}, ColliderKind::paddle));
    }
    scene.back().paddle = Paddle{};
    scene.push_back({{}, Ball{.velocity = any_direction(random) * 470}});

    const Outcome expected = play(scene, 20, 1);
    for (const int fps : {7, 60, 144}) {
        CHECK(play(scene, 20, fps, seed % 8) == expected);
    }
}

TEST_CASE("the broad phase agrees with testing every box") {
    const int seed = GENERATE(range(0, 6));
    CAPTURE(seed);
    Random random(seed);
    const double size = std::pow(10.0, 2 + seed % 6);
    const auto anywhere = [&] {
        return Vec2{random.between(-size, size), random.between(-size, size)};
    };
    const auto any_box = [&] {
        const double length = random.chance(0.02) ? size : size / 30;
        const Vec2 half{random.between(0, length), random.between(0, 3)};
        return Box{anywhere(), Symmetry{random.below(8)}.swap(half)};
    };
    World world({.max_bounces = 1});
    for (int i = 0; i < 300; ++i) {
        world.add_wall(any_box());
    }
    const Entity ball = world.add_ball({}, {.half_extents = {1, 2}});

    int hits = 0;
    for (int shot = 0; shot < 150; ++shot) {
        world.remove(world.walls()[random.below(300)]);
        world.add_wall(any_box());
        world.place(world.walls()[random.below(300)], anywhere());
        const Vec2 velocity =
            size * (shot % 5 == 0 ? Symmetry{shot % 8}.apply(Vec2{1, 0})
                                  : any_direction(random));
        world.place(ball, anywhere());
        world.ball_set_velocity(ball, velocity);

        const Box from = world.box(ball);
        bool inside = false;
        std::pair<double, Entity> first{2, {}};
        for (const Entity wall : world.walls()) {
            const Box box = world.box(wall);
            inside = inside || depth(from, box) > 0;
            if (const auto hit = sweep(from, velocity, box)) {
                first = std::min(first, {hit->entry, wall});
            }
        }
        world.step(1);
        if (!inside) {
            const auto& events = world.events();
            hits += events.empty() ? 0 : 1;
            REQUIRE(first == (events.empty() ? std::pair{2.0, Entity{}}
                                             : std::pair{events[0].time,
                                                         events[0].other}));
        }
    }
    CHECK(hits > 30);
}
