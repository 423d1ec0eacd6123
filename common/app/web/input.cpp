// What a page tells the game.
#include "page.hpp"

#include <array>

namespace paddleball::web {

namespace {

// Where the page writes the name of a key or command, ending in a zero.
std::array<char, 32> name{};

} // namespace

FOR_PAGE("name_buffer") char* name_buffer() {
    return name.data();
}

// False if the named key does nothing, so that the browser may have it.
FOR_PAGE("key") bool key(bool down) {
    running().session.key(name.data(), down);
    return running().options.bindings.control_for(name.data()).has_value();
}

// Holds or lets go of the named Job, for a button on the page, by way of the
// first key that is bound to it.
FOR_PAGE("hold") void hold(bool down) {
    const std::optional<Job> wanted = control_named(name.data());
    for (const Binding& binding : running().options.bindings.all()) {
        if (binding.control == wanted) {
            running().session.key(binding.key, down);
            return;
        }
    }
}

FOR_PAGE("gamepad")
void gamepad(int index, double x, double y, unsigned buttons) {
    running().session.gamepad(index, {{x, y}, buttons});
}

// All four are in pixels: the place, and the size of the canvas.
FOR_PAGE("point") void point(double x, double y, double width, double height) {
    running().session.point_at(point_under({x, y}, {width, height}));
}

// In pixels too: where a finger came down, and how far down it has just moved.
FOR_PAGE("drag") void drag(double x, double down, double width, double height) {
    const Vec2 from = point_under({x, 0}, {width, height});
    const Vec2 to = point_under({x, down}, {width, height});
    running().session.drag(from.x, to.y - from.y);
}

FOR_PAGE("focus") void focus(bool focused) {
    running().session.focus(focused);
}

// Unlike their keys, these two say where to end up, wherever that is from.
FOR_PAGE("pause") void pause(bool paused) {
    if (running().session.status().paused != paused) {
        running().session.command(Command::pause);
    }
}

// To 1, 4 or 16. Any other number changes nothing.
FOR_PAGE("slow") void slow(int slowdown) {
    Session& session = running().session;
    for (int i = 0; i < 3 && session.status().slowdown != slowdown; ++i) {
        session.command(Command::slow);
    }
}

FOR_PAGE("touch") void touch(bool by_finger) {
    running().session.use_touch(by_finger);
}

// Goes to the end of step `frame`, and waits there.
FOR_PAGE("seek") void seek(int frame) {
    Session& session = running().session;
    if (frame < session.now().number()) {
        session.command(Command::restart);
    }
    for (int i = session.now().number(); i < frame; ++i) {
        session.command(Command::step);
    }
}

} // namespace paddleball::web
