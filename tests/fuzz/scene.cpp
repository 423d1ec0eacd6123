#include "fuzz.hpp"

#include <paddleball/scene.hpp>

#include <stdexcept>

namespace {

// A scene that was accepted must also play: any exception here is a finding.
void play(paddleball::Scene scene) {
    const paddleball::World& world = scene.world();
    if (world.settings().max_bounces > 1000) {
        return; // Allowed to be slow.
    }
    for (int step = 0; step < 10; ++step) {
        scene.step(0.1);
        for (const paddleball::Entity ball : world.balls()) {
            require(world.position(ball).is_finite());
            require(world.ball(ball).velocity.is_finite());
        }
    }
}

} // namespace

void try_input(std::string_view bytes) {
    try {
        play(paddleball::parse_scene(bytes, "file"));
    } catch (const std::runtime_error& error) {
        const std::string_view message = error.what();
        require(message.starts_with("file:") && message.size() < 2000);
        require(message.find('\n') == std::string_view::npos);
    }
}
