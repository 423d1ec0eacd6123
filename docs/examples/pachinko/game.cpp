#include "game.hpp"

namespace pachinko {

namespace {

constexpr double chute_speed = 360; // under the keys
constexpr int jackpot_points = 100;
constexpr int bumper_points = 5;

} // namespace

Game::Game(const pb::Setup& setup) : random(setup.seed) {
    if (setup.staged) {
        board.world.ball_set_velocity(
            board.world.add_ball(setup.ball_position, steel_ball),
            setup.ball_velocity);
        --balls_left;
    }
}

int Game::worth_of(int pocket) const {
    const int away = std::abs(pocket - jackpot);
    return away == 0 ? jackpot_points : away == 1 ? 25 : 0;
}

bool Game::is_over() const {
    return balls_left == 0 && board.world.balls().empty();
}

pb::Sounds Game::update(const pb::Input& input, double dt) {
    effects.update(dt);
    for (Prize& prize : prizes) {
        prize.age += dt;
    }
    std::erase_if(prizes, [](const Prize& prize) { return prize.age >= 1; });

    const bool released = trigger.released(input);
    if (is_over()) {
        if (released && prizes.empty()) {
            *this = Game({.seed = random.next()});
        }
        return {};
    }
    move_chute(input, dt);
    work_chute(released, dt);
    board.step(dt);

    // Removing a ball leaves the step's events as they are.
    pb::Sounds sounds;
    for (const pb::Event& event : board.world.events()) {
        sounds.push_back(react_to(event));
    }
    for (const pb::Entity entity : board.world.balls()) {
        const pb::BallState ball = board.world.ball(entity);
        if (ball.moving) {
            effects.trail(ball.position, ball.radius, pb::palette::sky);
        } else if (!ball.held) { // It has balanced on a pin.
            board.world.ball_set_velocity(entity,
                                          {random.between(-60, 60), -60});
        }
    }
    if (is_over()) {
        sounds.push_back(score >= winning_score ? tabletop::fanfare
                                                : tabletop::groan);
    }
    return sounds;
}

void Game::move_chute(const pb::Input& input, double dt) {
    const pb::Vec2 by_keys = board.world.position(board.chute) +
                             tabletop::steering(input) * chute_speed * dt;
    const double x = input.pointer().value_or(by_keys).x;
    board.world.place(
        board.chute, {std::clamp(x, left_edge + 20, right_edge - 20), chute_y});
}

void Game::work_chute(bool released, double dt) {
    reload_time -= dt;
    if (!loaded && balls_left > 0 && reload_time <= 0) {
        loaded = board.world.add_ball({}, steel_ball);
        board.world.ball_hold(*loaded, board.chute, 0, 0);
    }
    if (loaded && released) {
        // A slight wobble, so that one lucky spot does not win every time.
        board.world.ball_set_velocity(*loaded, {random.between(-12, 12), 60});
        loaded.reset();
        reload_time = 0.25;
        --balls_left;
    }
}

pb::Sound Game::react_to(const pb::Event& event) {
    const pb::Vec2 contact = event.position - event.normal * steel_ball.radius;
    if (event.kind == pb::EventKind::goal) {
        return land(event);
    }
    if (event.kind == pb::EventKind::sensor) {
        board.world.set_tag(event.ball, golden);
        effects.sparks(event.position, pb::palette::yellow, 16);
        return {.pitch = 1050, .duration = 0.15, .volume = 0.3, .slide = 1.5};
    }
    if (event.kind == pb::EventKind::wall && board.is_bumper(event.other)) {
        award(bumper_points, contact);
        effects.sparks(contact, pb::palette::purple, 12);
        return {.pitch = 200, .duration = 0.1, .volume = 0.4, .slide = 2};
    }
    effects.sparks(contact, pb::palette::white, 2);
    // The pins are a chime, whose notes fall with the ball.
    return tabletop::knock(event, 1500 - 1.8 * event.position.y);
}

pb::Sound Game::land(const pb::Event& event) {
    const int pocket = static_cast<int>(event.other_tag);
    const int points = worth_of(pocket) * (event.ball_tag == golden ? 2 : 1);
    board.world.remove(event.ball);
    if (points == 0) {
        return tabletop::knock(event, 130);
    }
    award(points, {event.position.x, pockets_top});
    effects.flash(pocket_box(pocket), pb::palette::yellow);
    effects.sparks(event.position, pb::palette::yellow, points / 2);
    if (pocket != jackpot) {
        return {.pitch = 660, .duration = 0.12};
    }
    // On to any pocket but this one.
    jackpot = (jackpot + 1 + random.below(pocket_count - 1)) % pocket_count;
    return tabletop::cheer;
}

void Game::award(int points, pb::Vec2 position) {
    score += points;
    prizes.push_back({position, points});
}

} // namespace pachinko
