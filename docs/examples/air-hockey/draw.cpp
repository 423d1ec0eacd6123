#include "game.hpp"

#include <string>

namespace hockey {

namespace {

namespace palette = pb::palette;

constexpr pb::Color ice{24, 38, 66};
constexpr pb::Color paint{52, 76, 120};

pb::Color color_of(double side) {
    return side == your_side ? palette::sky : palette::orange;
}

void draw_ice(pb::Canvas& canvas) {
    const pb::Vec2 half = rink.half_extents;
    canvas.rectangle({rink.center, half - pb::Vec2{corner_radius, 0}}, ice);
    canvas.rectangle({rink.center, half - pb::Vec2{0, corner_radius}}, ice);
    for (const double x : {-half.x + corner_radius, half.x - corner_radius}) {
        for (const double y :
             {-half.y + corner_radius, half.y - corner_radius}) {
            canvas.circle(rink.center + pb::Vec2{x, y}, corner_radius, ice);
        }
    }
    canvas.circle(rink.center, 72, paint);
    canvas.circle(rink.center, 68, ice);
    canvas.rectangle({rink.center, {2, half.y}}, paint);
    for (int x = -320; x <= 320; x += 40) { // The air holes.
        for (int y = -180; y <= 180; y += 40) {
            canvas.circle(rink.center + pb::Vec2{1.0 * x, 1.0 * y}, 1.5, paint);
        }
    }
}

void draw_side(pb::Canvas& canvas, double side, std::string_view name,
               int score) {
    const pb::Color color = color_of(side);
    canvas.rectangle(
        {goal_mouth(side) + pb::Vec2{side * 20, 0}, {20, goal_half_width}},
        color.faded(0.3));
    canvas.rectangle({goal_mouth(side), {2, goal_half_width}}, color);
    canvas.text({400 + side * 50, 32}, std::to_string(score), 42, color);
    canvas.text({400 + side * 200, 32}, name, 21, color);
}

void draw_mallet(pb::Canvas& canvas, pb::Vec2 at, pb::Color color) {
    canvas.circle(at, mallet_radius, color);
    canvas.circle(at, mallet_radius - 6, palette::court.faded(0.35));
    canvas.circle(at, 13, color);
    canvas.circle(at - pb::Vec2{4, 4}, 4, palette::white.faded(0.7));
}

void draw_message(pb::Canvas& canvas, const Game& game) {
    constexpr pb::Vec2 below{400, 568};
    const int seconds_left = static_cast<int>(shot_clock - game.waited) + 1;
    if (game.phase == Phase::menu) {
        canvas.banner("Air hockey", "First to 5 goals. Choose your opponent");
        for (std::size_t i = 0; i < skills.size(); ++i) {
            canvas.menu_item(skills[i].name, i == game.skill);
        }
    } else if (game.phase == Phase::over) {
        canvas.banner(game.your_score == winning_score ? "You win!"
                                                       : "You lose",
                      "Space or click to play again");
    } else if (game.phase == Phase::goal) {
        canvas.text(rink.center, "GOAL!", 70, color_of(-game.puck_side));
    } else if (seconds_left <= 3) {
        canvas.text(below, "Shot clock: " + std::to_string(seconds_left), 21,
                    color_of(game.puck_side));
    } else {
        canvas.text(below, "Move the blue mallet. First to 5 wins", 21,
                    palette::grey);
    }
}

} // namespace

void Game::draw(pb::Canvas& canvas) const {
    const pb::World& world = table.world;
    draw_ice(canvas);
    draw_side(canvas, your_side, "You", your_score);
    draw_side(canvas, their_side, skills[skill].name, their_score);
    for (const pb::Entity rail : table.rails) {
        tabletop::draw_solid(canvas, world, rail, palette::grey);
    }
    effects.draw(canvas);
    if (phase == Phase::playing) {
        tabletop::draw_ball(canvas, world.ball(table.puck), palette::yellow);
    }
    draw_mallet(canvas, world.position(table.your_mallet), palette::sky);
    draw_mallet(canvas, world.position(table.their_mallet), palette::orange);
    draw_message(canvas, *this);
}

} // namespace hockey
