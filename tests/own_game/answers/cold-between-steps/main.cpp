// Lesson 59 done another way: it draws before it updates, with a round ball,
// the standard clock, a viewport and a frame limit.
#include "events.hpp"
#include "game.hpp"

#include <algorithm>
#include <chrono>

using Clock = std::chrono::steady_clock;

sf::Vector2f point(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

sf::Vector2f between(pb::Vec2 from, pb::Vec2 to, double part) {
    const pb::Vec2 at = from * (1 - part) + to * part;
    return point(at.x, at.y);
}

void block(sf::RenderWindow& window, sf::Vector2f center, pb::Vec2 half,
           sf::Color color) {
    sf::RectangleShape shape(point(2 * half.x, 2 * half.y));
    shape.setOrigin(point(half.x, half.y));
    shape.setPosition(center);
    shape.setFillColor(color);
    window.draw(shape);
}

void fit(sf::RenderWindow& window) {
    const double shape = 0.75 * window.getSize().x / window.getSize().y;
    const double width = std::min(1.0, 1 / shape);
    const double height = std::min(1.0, shape);
    sf::View view(point(400, 300), point(800, 600));
    view.setViewport(
        {point((1 - width) / 2, (1 - height) / 2), point(width, height)});
    window.setView(view);
}

void show(sf::RenderWindow& window, const Game& old, const Game& game,
          double part) {
    fit(window);
    window.clear();
    block(window, point(400, 300), {400, 300}, {14, 20, 36});
    for (const Brick& brick : game.bricks) {
        if (brick.hits_left > 0) {
            block(window, point(brick.box.center.x, brick.box.center.y),
                  brick.box.half_extents, {230, 159, 0});
        }
    }
    for (const auto side : {&Game::left, &Game::right}) {
        const pb::Box& box = (game.*side).box;
        block(window, between((old.*side).box.center, box.center, part),
              box.half_extents, {86, 180, 233});
    }
    sf::CircleShape ball(8);
    ball.setOrigin(point(8, 8));
    ball.setPosition(between(old.ball.position, game.ball.position, part));
    ball.setFillColor({244, 246, 250});
    window.draw(ball);
    window.display();
}

int main() {
    sf::RenderWindow window(sf::VideoMode({800, 600}), "Another Pong");
    window.setFramerateLimit(60);
    Game game(pb::Setup{});
    Game old = game;
    const auto is_down = [&](sf::Keyboard::Key key) {
        return window.hasFocus() && sf::Keyboard::isKeyPressed(key);
    };
    double steps = 0;
    for (auto then = Clock::now(); window.isOpen(); handle_events(window)) {
        show(window, old, game, steps);
        const auto now = Clock::now();
        const std::chrono::duration<double> passed = now - then;
        then = now;
        for (steps += std::min(30.0, 120 * passed.count()); steps >= 1;) {
            pb::Input input;
            if (is_down(sf::Keyboard::Key::W)) {
                input.hold(pb::Action::left_up);
            }
            if (is_down(sf::Keyboard::Key::S)) {
                input.hold(pb::Action::left_down);
            }
            old = game;
            game.update(input, 1.0 / 120);
            --steps;
        }
    }
}
