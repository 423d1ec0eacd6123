#include "game.hpp"

#include <string>

namespace ricochet {

namespace {

namespace palette = pb::palette;

void draw_table(pb::Canvas& canvas, const Table& table) {
    const pb::World& world = table.world;
    for (const pb::Entity rail : table.rails) {
        tabletop::draw_solid(canvas, world, rail, palette::green);
    }
    for (const pb::Entity peg : table.pegs) {
        tabletop::draw_solid(canvas, world, peg, palette::purple);
    }
    for (const pb::Entity block : table.blocks) {
        canvas.wall(world.box(block));
    }
    for (const pb::Entity target : world.bricks()) {
        if (world.brick(target).hits_left == 0) {
            continue;
        }
        const bool is_gold = world.tag(target) == gold;
        if (is_gold) { // A halo, so that colour alone need not tell.
            canvas.circle(world.position(target), 13,
                          palette::yellow.faded(0.25));
        }
        tabletop::draw_solid(canvas, world, target,
                             is_gold ? palette::yellow : palette::blue);
    }
}

// Dots along a shot's path, as far as the second target that it would fell.
void draw_guide(pb::Canvas& canvas, const Table& table, pb::Vec2 velocity) {
    const pb::BallPath path = table.world.ball_path(table.probe, velocity, 2);
    int targets = 0;
    pb::Vec2 from = muzzle;
    for (const pb::Event& event : path.events) {
        const pb::Vec2 leg = event.position - from;
        for (int along = 14; along < leg.length(); along += 14) {
            canvas.circle(from + tabletop::unit(leg) * along, 2,
                          palette::white.faded(0.45));
        }
        from = event.position;
        if (event.kind == pb::EventKind::brick) {
            canvas.circle(from, shot_ball.radius, palette::white.faded(0.35));
            if (++targets == 2) {
                return;
            }
        }
    }
}

void draw_message(pb::Canvas& canvas, const Game& game) {
    const std::string again =
        std::to_string(game.score) + " points. Space or click to play again";
    switch (game.phase) {
    case Phase::playing:
        canvas.text({400, 24}, "Fell the gold targets", 21, palette::yellow);
        canvas.text({400, 54},
                    game.bonus_time > 0 ? "Free shot!"
                                        : "Two with one ball win it back",
                    14, game.bonus_time > 0 ? palette::white : palette::grey);
        break;
    case Phase::cleared:
        canvas.banner("Table cleared!", "Space or click for the next");
        break;
    case Phase::won:
        canvas.banner("You win!", again);
        break;
    case Phase::lost:
        canvas.banner("Out of shots", again);
        break;
    }
}

} // namespace

void Game::draw(pb::Canvas& canvas) const {
    draw_table(canvas, table);
    if (phase == Phase::playing && shots > 0) {
        draw_guide(canvas, table, aim() * launch_speed);
    }
    effects.draw(canvas);
    for (const Shot& shot : flying) {
        tabletop::draw_ball(canvas, table.world.ball(shot.ball),
                            palette::white);
    }
    canvas.line(muzzle, muzzle + aim() * 44, palette::sky, 12);
    canvas.circle(muzzle, 18, palette::sky);
    for (int left = 0; left < shots; ++left) {
        canvas.circle({440.0 + 15 * left, 588}, 6);
    }
    canvas.counter("table", table_number);
    canvas.counter("shots", shots);
    canvas.counter("gold", table.gold_standing());
    canvas.counter("score", score);
    draw_message(canvas, *this);
}

} // namespace ricochet
