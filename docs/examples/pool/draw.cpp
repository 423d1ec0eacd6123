#include "game.hpp"

#include <string>

namespace pool {

namespace {

namespace palette = pb::palette;

constexpr pb::Color wood{104, 62, 34};
constexpr pb::Color baize{12, 92, 72};
constexpr pb::Color cushion{6, 64, 52};
constexpr pb::Color ink{8, 10, 16};

void draw_table(pb::Canvas& canvas, const pb::World& world) {
    canvas.rectangle({cloth.center, cloth.half_extents + pb::Vec2{50, 50}},
                     wood);
    canvas.rectangle({cloth.center, cloth.half_extents + pb::Vec2{16, 16}},
                     baize);
    for (const pb::Vec2 pocket : pockets) {
        canvas.circle(pocket, pocket_radius, ink);
    }
    for (const pb::Entity rail : world.walls()) {
        tabletop::draw_solid(canvas, world, rail, cushion);
    }
    for (const pb::Vec2 spot : {head_spot, foot_spot}) {
        canvas.circle(spot, 3, palette::white.faded(0.3));
    }
}

void draw_numbered(pb::Canvas& canvas, const pb::BallState& ball,
                   std::uint64_t number) {
    tabletop::draw_ball(canvas, ball, color_of(number));
    if (number > 0) {
        canvas.circle(ball.position, 8, palette::white);
        canvas.text(ball.position, std::to_string(number), number > 9 ? 8 : 10,
                    ink);
    }
}

// A ghost of the cue ball where it will first touch, and where each ball goes.
void draw_guide(pb::Canvas& canvas, const Table& table, pb::Vec2 velocity) {
    const pb::Vec2 start = table.world.position(table.cue_ball);
    const pb::Color chalk = palette::white.faded(0.4);
    const std::optional<pb::Event> contact = table.first_contact(velocity);
    if (!contact) {
        const pb::BallPath path =
            table.world.ball_path(table.cue_ball, velocity, 10);
        canvas.line(start, path.points.back(), chalk);
        return;
    }
    const pb::Vec2 ghost = contact->position;
    canvas.line(start, ghost, chalk);
    canvas.circle(ghost, ball_radius, chalk);
    canvas.line(ghost, ghost + tabletop::at_most(contact->velocity / 8, 60),
                chalk);
    if (contact->kind == pb::EventKind::ball) {
        const pb::Vec2 struck = table.world.position(contact->other);
        canvas.line(struck, struck - contact->normal * 90, palette::yellow, 3);
    }
}

// The harder the shot, the further back the cue is drawn.
void draw_cue(pb::Canvas& canvas, pb::Vec2 ball, pb::Vec2 aim, double speed) {
    const pb::Vec2 tip = ball - aim * (ball_radius + speed / 30);
    canvas.line(tip, tip - aim * 6, palette::sky, 5);
    canvas.line(tip - aim * 6, tip - aim * 100, {226, 196, 140}, 6);
    canvas.line(tip - aim * 100, tip - aim * 160, palette::red, 8);

    const pb::Vec2 gauge{560, 36};
    canvas.text(gauge - pb::Vec2{44, 0}, "power", 14, palette::grey);
    canvas.line(gauge, gauge + pb::Vec2{220, 0}, palette::slate, 14);
    canvas.line(gauge, gauge + pb::Vec2{220 * speed / hardest_shot, 0},
                palette::yellow, 14);
}

} // namespace

pb::Color color_of(std::uint64_t number) {
    constexpr std::array<pb::Color, highest_number + 1> colors{
        palette::white, palette::yellow, palette::blue,
        palette::red,   palette::purple, palette::orange,
        palette::sky,   {150, 110, 230}, ink,
        {170, 220, 90}, {240, 130, 120}};
    return colors[static_cast<std::size_t>(number)];
}

void Game::draw(pb::Canvas& canvas) const {
    const pb::World& world = table.world;
    draw_table(canvas, world);
    for (const pb::Entity ball : world.balls()) {
        if (std::find(potted.begin(), potted.end(), ball) == potted.end()) {
            draw_numbered(canvas, world.ball(ball), world.tag(ball));
        }
    }
    effects.draw(canvas);

    for (int life = 0; life < first_lives; ++life) {
        canvas.circle({30.0 + 28 * life, 36}, 10,
                      life < lives ? palette::white : palette::slate);
    }
    canvas.counter("lives", lives);
    canvas.counter("shots", shots);
    canvas.counter("to pot", static_cast<int>(world.balls().size()) - 1);
    if (phase == Phase::aiming) {
        draw_guide(canvas, table, aim * speed);
        draw_cue(canvas, world.position(table.cue_ball), aim, speed);
        canvas.text({400, 554}, verdict, 21);
        canvas.text(
            {400, 584},
            "Point to aim; further is harder. Press and let go to shoot", 14,
            palette::grey);
    } else if (phase != Phase::rolling) {
        canvas.banner(phase == Phase::won ? "Table cleared!" : "Out of lives",
                      "Space or click to play again");
    }
}

} // namespace pool
