// From SFML's keys, mouse and gamepads to a Session.
#pragma once

#include <paddleball/app/session.hpp>

#include <SFML/Window.hpp>

namespace paddleball {

// Tells the session all that has happened since the last call.
void pass_on_events(sf::Window& window, Session& session);

// What Bindings calls a key, or nothing if it cannot be bound.
std::string key_name(sf::Keyboard::Key key);

} // namespace paddleball
