#include "game.hpp"

namespace hockey {

namespace {

constexpr double hand_speed = 1500; // the fastest that a pointer drags a mallet
constexpr double key_speed = 600;
constexpr double pause_after_goal = 1.2;

} // namespace

Game::Game(const pb::Setup& setup) : opponent(setup.seed) {
    if (setup.staged) {
        phase = Phase::playing;
        table.world.place(table.puck, setup.ball_position);
        table.world.ball_set_velocity(table.puck, setup.ball_velocity);
    }
}

pb::Sounds Game::update(const pb::Input& input, double dt) {
    effects.update(dt);
    waited += dt;
    switch (phase) {
    case Phase::menu:
        choose_opponent(input);
        break;
    case Phase::playing:
        return play(input, dt);
    case Phase::goal:
        if (waited > pause_after_goal) {
            face_off(puck_side); // Whoever let the goal in.
        }
        return play(input, dt);
    case Phase::over:
        if (waited > pause_after_goal && input.pressed(pb::Action::serve)) {
            phase = Phase::menu;
        }
        break;
    }
    return {};
}

void Game::choose_opponent(const pb::Input& input) {
    using enum pb::Action;
    if (input.pressed(left_up) || input.pressed(right_up)) {
        skill -= skill > 0 ? 1 : 0;
    }
    if (input.pressed(left_down) || input.pressed(right_down)) {
        skill += skill + 1 < skills.size() ? 1 : 0;
    }
    if (input.pressed(serve)) {
        table = Table();
        your_score = their_score = 0;
        face_off(your_side);
    }
}

void Game::face_off(double side) {
    table.give_puck_to(side);
    phase = Phase::playing;
    puck_side = side;
    waited = 0;
}

void Game::steer_your_mallet(const pb::Input& input, double dt) {
    if (const std::optional<pb::Vec2> pointer = input.pointer()) {
        table.steer(your_side, *pointer, hand_speed, dt);
    } else {
        const pb::Vec2 move = tabletop::steering(input) * key_speed * dt;
        table.steer(your_side, table.world.position(table.your_mallet) + move,
                    key_speed, dt);
    }
}

pb::Sounds Game::play(const pb::Input& input, double dt) {
    steer_your_mallet(input, dt);
    opponent.play(table, skills[skill], dt);
    table.world.step(dt);

    pb::Sounds sounds;
    for (const pb::Event& event : table.world.events()) {
        sounds.push_back(react_to(event));
    }
    if (phase != Phase::playing) {
        return sounds;
    }
    const pb::BallState puck = table.world.ball(table.puck);
    effects.trail(puck.position, puck.radius, pb::palette::yellow);

    if (table.side_of_puck() != puck_side) {
        puck_side = table.side_of_puck();
        waited = 0;
    } else if (waited > shot_clock) {
        face_off(-puck_side);
        sounds.push_back(tabletop::groan);
    }
    return sounds;
}

pb::Sound Game::react_to(const pb::Event& event) {
    if (event.kind == pb::EventKind::goal) {
        return score_goal(event.position);
    }
    if (event.impact > 400) {
        effects.sparks(event.position - event.normal * puck_radius);
    }
    const bool by_mallet =
        event.other == table.your_mallet || event.other == table.their_mallet;
    return tabletop::knock(event, by_mallet ? 520 : 260);
}

pb::Sound Game::score_goal(pb::Vec2 place) {
    puck_side = table.side_of_puck();
    const bool yours = puck_side == their_side;
    const int score = yours ? ++your_score : ++their_score;
    phase = score == winning_score ? Phase::over : Phase::goal;
    waited = 0;

    const pb::Color color = yours ? pb::palette::sky : pb::palette::orange;
    effects.sparks(place, color, 60);
    effects.flash({goal_mouth(puck_side), {20, goal_half_width}}, color);
    if (!yours) {
        return tabletop::groan;
    }
    return phase == Phase::over ? tabletop::fanfare : tabletop::cheer;
}

} // namespace hockey
