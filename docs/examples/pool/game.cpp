#include "game.hpp"

namespace pool {

Game::Game(const pb::Setup& setup) : random(setup.seed), table(random) {
    if (setup.staged) {
        table.world.place(table.cue_ball, setup.ball_position);
        strike(setup.ball_velocity);
    }
}

pb::Sounds Game::update(const pb::Input& input, double dt) {
    effects.update(dt);
    const bool released = trigger.released(input);
    switch (phase) {
    case Phase::aiming:
        take_aim(input, dt);
        if (released) {
            strike(aim * speed);
            return {{.pitch = 330, .duration = 0.05, .slide = 0.6}};
        }
        break;
    case Phase::rolling:
        return roll(dt);
    case Phase::won:
    case Phase::lost:
        if (released) {
            *this = Game({.seed = random.next()});
        }
        break;
    }
    return {};
}

void Game::take_aim(const pb::Input& input, double dt) {
    const pb::Vec2 cue_ball = table.world.position(table.cue_ball);
    if (const auto pointer = input.pointer(); pointer && *pointer != cue_ball) {
        aim = tabletop::unit(*pointer - cue_ball);
        speed = (*pointer - cue_ball).length() * speed_per_unit;
    }
    // A key turns the cue slowly at first, so that a tap is a fine adjustment.
    const pb::Vec2 keys = tabletop::steering(input);
    turning = keys.x == 0 ? 0 : std::min(turning + dt, 1.0);
    const pb::Vec2 sideways{-aim.y, aim.x};
    aim = tabletop::unit(aim + sideways * keys.x * 2 * turning * dt);
    speed = std::clamp(speed - keys.y * 800 * dt, softest_shot, hardest_shot);
}

void Game::strike(pb::Vec2 velocity) {
    table.world.ball_set_velocity(table.cue_ball, velocity);
    phase = Phase::rolling;
    ++shots;
}

pb::Sounds Game::roll(double dt) {
    table.world.step(dt);
    pb::Sounds sounds;
    for (const pb::Event& event : table.world.events()) {
        if (event.kind == pb::EventKind::goal) {
            potted.push_back(event.ball);
            effects.sparks(event.position, color_of(event.ball_tag), 30);
            sounds.push_back({.pitch = 300, .duration = 0.2, .slide = 0.4});
        } else if (event.kind == pb::EventKind::ball) {
            effects.sparks(event.position - event.normal * ball_radius,
                           pb::palette::white,
                           static_cast<int>(std::min(event.impact / 200, 8.0)));
            sounds.push_back(tabletop::knock(event, 1300));
        } else {
            sounds.push_back(tabletop::knock(event, 160));
        }
    }
    if (table.is_still()) {
        sounds.push_back(judge_shot());
        potted.clear();
    }
    return sounds;
}

pb::Sound Game::judge_shot() {
    std::optional<pb::Entity> black_ball;
    std::string_view foul = potted.empty() ? "Nothing went in" : "";
    for (const pb::Entity ball : potted) {
        if (ball == table.cue_ball) {
            table.respot(ball, head_spot);
            foul = "The cue ball went in";
        } else if (table.world.tag(ball) == black) {
            black_ball = ball;
        } else {
            table.world.remove(ball);
        }
    }
    if (black_ball) {
        const bool was_last = table.world.balls().size() == 2;
        if (was_last && foul.empty()) {
            table.world.remove(*black_ball);
            phase = Phase::won;
            effects.sparks(cloth.center, pb::palette::yellow, 200);
            return tabletop::fanfare;
        }
        table.respot(*black_ball, foot_spot);
        foul = was_last ? foul : "The black must be last";
    }
    lives -= foul.empty() ? 0 : 1;
    phase = lives > 0 ? Phase::aiming : Phase::lost;
    verdict = foul.empty() ? "Good shot!" : foul;
    return foul.empty() ? tabletop::cheer : tabletop::groan;
}

} // namespace pool
