// A game that uses what the early lessons do not: every kind of item, sound,
// the pointer and --level. Each press of serve beeps and toggles a menu.
#include <paddleball/app.hpp>

#include <stdexcept>
#include <string>

namespace {

struct Game {
    pb::Vec2 position;
    pb::Vec2 velocity;
    pb::Box paddle{{400, 560}, {48, 8}};
    int serves = 0;

    explicit Game(const pb::Setup& setup)
        : position(setup.ball_position), velocity(setup.ball_velocity) {
        if (!setup.level_file.empty()) {
            throw std::runtime_error(std::string(setup.level_file) +
                                     ":1:1:\nnot a level");
        }
    }

    pb::Sounds update(const pb::Input& input, double dt) {
        position += velocity * dt;
        paddle.center.x +=
            input.axis(pb::Action::left, pb::Action::right) * 300 * dt;
        paddle.center.x = input.pointer().value_or(paddle.center).x;
        if (!input.pressed(pb::Action::serve)) {
            return {};
        }
        ++serves;
        return {{.pitch = 880, .duration = 0.2}};
    }

    void draw(pb::Canvas& canvas) const {
        canvas.net();
        canvas.score(3, 10);
        canvas.counter("serves", serves);
        canvas.counter("lives", 3);
        for (int i = 0; i < 5; ++i) {
            const double x = 100 + 52 * i;
            canvas.brick({{x, 130}, {26, 10}}, pb::palette::red);
            canvas.brick({{x, 150}, {26, 10}}, pb::palette::orange, 5 - i, 5);
        }
        canvas.wall({{360, 150}, {26, 10}});
        canvas.pickup({{600, 480}, {20, 8}}, "wide");
        canvas.text({400, 510}, "The quick brown fox jumps over 0123456789!");
        canvas.paddle(paddle);
        canvas.ball(position, velocity, 8);
        if (serves % 2 == 1) {
            canvas.banner("SAMPLE", "Space to choose");
            canvas.menu_item("One player", true);
            canvas.menu_item("Two players", false);
        }
    }
};

} // namespace

int main(int argc, char** argv) {
    return pb::run<Game>(argc, argv, {.levels = true});
}
