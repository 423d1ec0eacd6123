#include "game.hpp"

#include <string>

namespace pachinko {

namespace {

namespace palette = pb::palette;

constexpr pb::Color lacquer{30, 26, 60};

void draw_pocket(pb::Canvas& canvas, int pocket, int worth, bool is_jackpot) {
    if (worth > 0) {
        const pb::Box box = pocket_box(pocket);
        const pb::Color color = is_jackpot ? palette::yellow : palette::sky;
        canvas.rectangle(box, color.faded(is_jackpot ? 0.35 : 0.15));
        canvas.text(box.center, std::to_string(worth), 21, color);
    }
}

void draw_board(pb::Canvas& canvas, const Board& board) {
    const pb::Vec2 ring = board.world.position(board.ring);
    const double radius = board.world.collider(board.ring).radius;
    canvas.circle(ring, radius, palette::yellow);
    canvas.circle(ring, radius - 3, lacquer);
    canvas.text(ring, "x2", 14, palette::yellow);
    for (const pb::Entity pin : board.pins) {
        const bool bumps = board.is_bumper(pin);
        tabletop::draw_solid(canvas, board.world, pin,
                             bumps ? palette::purple : palette::orange);
        if (bumps) {
            canvas.circle(board.world.position(pin), 13, lacquer);
            canvas.circle(board.world.position(pin), 8, palette::white);
        }
    }
    for (const pb::Entity rail : board.rails) {
        const pb::Box box = board.world.box(rail);
        const double top = std::max(box.top(), 0.0); // Only what is in sight.
        canvas.line({box.center.x, top}, {box.center.x, box.bottom()},
                    palette::grey, 2 * box.half_extents.x);
    }
}

// Dots along the start of the next ball's fall.
void draw_aim(pb::Canvas& canvas, const pb::World& world, pb::Entity ball) {
    const pb::BallPath path = world.ball_path(ball, {0, 60}, 0.45);
    for (std::size_t i = 0; i < path.points.size(); i += 4) {
        canvas.circle(path.points[i], 2, palette::white.faded(0.5));
    }
}

// A bar that fills as the score nears the goal.
void draw_progress(pb::Canvas& canvas, int score) {
    const double part = std::min(1.0 * score / winning_score, 1.0);
    const pb::Vec2 start{left_edge, 48};
    const pb::Vec2 whole{right_edge - left_edge, 0};
    canvas.line(start, start + whole, palette::slate, 8);
    canvas.line(start, start + whole * part,
                part < 1 ? palette::yellow : palette::green, 8);
}

} // namespace

void Game::draw(pb::Canvas& canvas) const {
    const pb::World& world = board.world;
    canvas.rectangle({pb::court_center, {(right_edge - left_edge) / 2, 300}},
                     lacquer);
    for (int pocket = 0; pocket < pocket_count; ++pocket) {
        draw_pocket(canvas, pocket, worth_of(pocket), pocket == jackpot);
    }
    draw_board(canvas, board);
    draw_progress(canvas, score);
    if (loaded) {
        draw_aim(canvas, world, *loaded);
    }
    effects.draw(canvas);
    for (const pb::Entity ball : world.balls()) {
        tabletop::draw_ball(canvas, world.ball(ball),
                            world.tag(ball) == golden ? palette::yellow
                                                      : palette::sky);
    }
    for (const Prize& prize : prizes) {
        canvas.text(prize.position - pb::Vec2{0, 20 + 40 * prize.age},
                    std::string("+") += std::to_string(prize.points), 21,
                    palette::white.faded(2 - 2 * prize.age));
    }

    canvas.counter("score", score);
    canvas.counter("balls", balls_left);
    canvas.text({400, 22},
                "Score " + std::to_string(winning_score) +
                    ". Space or click to drop a ball",
                14, palette::grey);
    if (is_over()) {
        canvas.banner(score >= winning_score ? "You win!" : "Out of balls",
                      std::to_string(score) +
                          " points. Space or click to play again");
    }
}

} // namespace pachinko
