// Opening the window, and drawing shapes in it.
#pragma once

#include <paddleball/app/shapes.hpp>

#include <SFML/Graphics/RenderWindow.hpp>

namespace paddleball {

void open_window(sf::RenderWindow& window);

// In pixels.
Vec2 size_of(const sf::Window& window);

// Replaces what the window shows, and waits for the screen to be ready.
void show(sf::RenderWindow& window, const Shapes& shapes);

} // namespace paddleball
