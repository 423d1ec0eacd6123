// A window, a loop and a moving circle, for SFML 2.5 and 2.6.
#include <SFML/Graphics.hpp>

int main() {
    sf::RenderWindow window(sf::VideoMode(800, 600), "Paddleball");
    window.setFramerateLimit(60);

    sf::CircleShape ball(8);
    ball.setOrigin(8, 8); // Place it by its centre, not its top left corner.
    sf::Vector2f position(0, 300);
    const sf::Vector2f velocity(200, 0); // in pixels per second

    sf::Clock clock;
    while (window.isOpen()) {
        // 1. Read what the player has done since the last frame.
        sf::Event event{};
        while (window.pollEvent(event)) {
            if (event.type == sf::Event::Closed) {
                window.close();
            }
        }

        // 2. Move the world on by the time that has passed.
        const float dt = clock.restart().asSeconds();
        position += velocity * dt;
        if (position.x > 800) {
            position.x = 0;
        }

        // 3. Draw the whole frame out of sight, then show it.
        ball.setPosition(position);
        window.clear(sf::Color(14, 20, 36));
        window.draw(ball);
        window.display();
    }
}
