#include "game.hpp"

namespace ricochet {

namespace {

int gold_on_table(int number) {
    return 3 + 3 * number;
}

} // namespace

Game::Game(const pb::Setup& setup)
    : random(setup.seed), table(gold_on_table(1), random) {
    if (setup.staged) {
        fire(setup.ball_position, setup.ball_velocity);
    }
}

pb::Sounds Game::update(const pb::Input& input, double dt) {
    effects.update(dt);
    waited += dt;
    bonus_time -= dt;
    const bool released = trigger.released(input);
    if (phase != Phase::playing) {
        if (released && waited > 0.5) { // Not the click of a last, hasty shot.
            play_on();
        }
        return {};
    }
    take_aim(input, dt);
    pb::Sounds sounds = fly(dt);
    if (table.gold_standing() == 0 || (shots == 0 && flying.empty())) {
        sounds.push_back(end_table());
    } else if (released && shots > 0) {
        fire(muzzle, aim() * launch_speed);
        sounds.push_back({.pitch = 180, .duration = 0.1, .slide = 2});
    }
    return sounds;
}

void Game::take_aim(const pb::Input& input, double dt) {
    if (const std::optional<pb::Vec2> at = input.pointer()) {
        angle = std::atan2(at->x - muzzle.x, muzzle.y - at->y);
    }
    angle += 0.8 * tabletop::steering(input).x * dt;
    angle = std::clamp(angle, -widest_aim, widest_aim);
}

void Game::fire(pb::Vec2 from, pb::Vec2 velocity) {
    flying.push_back({table.world.add_ball(from, shot_ball)});
    table.world.ball_set_velocity(flying.back().ball, velocity);
    --shots;
}

pb::Sounds Game::fly(double dt) {
    pb::World& world = table.world;
    world.step(dt);
    pb::Sounds sounds;
    for (const pb::Event& event : world.events()) {
        Shot& shot = *std::find_if(flying.begin(), flying.end(), [&](Shot& s) {
            return s.ball == event.ball;
        });
        if (event.kind == pb::EventKind::goal) {
            shot.age = ball_lifetime;
        } else if (event.kind == pb::EventKind::brick) {
            sounds.push_back(fell(event, shot));
        } else {
            sounds.push_back(tabletop::knock(event, 200));
        }
    }
    for (Shot& shot : flying) {
        effects.trail(world.position(shot.ball), shot_ball.radius);
        shot.age += dt;
        if (shot.age >= ball_lifetime) {
            effects.sparks(world.position(shot.ball), pb::palette::grey);
            world.remove(shot.ball);
        }
    }
    std::erase_if(flying, [&](Shot& s) { return !world.contains(s.ball); });
    return sounds;
}

// Each target that one ball fells is worth more, and rings higher.
pb::Sound Game::fell(const pb::Event& event, Shot& shot) {
    const bool is_gold = event.other_tag == gold;
    ++shot.felled;
    score += shot.felled * (is_gold ? 50 : 10);
    effects.sparks(table.world.position(event.other),
                   is_gold ? pb::palette::yellow : pb::palette::sky,
                   is_gold ? 30 : 6);
    if (is_gold && ++shot.gold_felled == 2) {
        ++shots;
        bonus_time = 1.5;
        return tabletop::cheer;
    }
    return {.pitch = 400 + 50.0 * std::min(shot.felled, 24),
            .duration = is_gold ? 0.25 : 0.06,
            .volume = is_gold ? 0.5 : 0.3};
}

pb::Sound Game::end_table() {
    flying.clear();
    waited = 0;
    if (table.gold_standing() > 0) {
        phase = Phase::lost;
        return tabletop::groan;
    }
    phase = table_number == table_count ? Phase::won : Phase::cleared;
    effects.sparks({400, 150}, pb::palette::yellow, 150);
    return tabletop::fanfare;
}

void Game::play_on() {
    if (phase != Phase::cleared) {
        *this = Game({.seed = random.next()});
        return;
    }
    table = Table(gold_on_table(++table_number), random);
    shots += shots_for_a_table;
    phase = Phase::playing;
}

} // namespace ricochet
