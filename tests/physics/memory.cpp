// Counts the library's allocations. It replaces operator new, so it is a small
// program of its own.
#include "courts.hpp"

#include <paddleball/core/random.hpp>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

using namespace paddleball;

std::size_t allocations = 0;
std::size_t bytes = 0;

bool report(const char* what, double value, double most) {
    std::printf("%s  %s: %.0f, at most %.0f\n", value <= most ? "ok  " : "FAIL",
                what, value, most);
    return value <= most;
}

bool steady_play_allocates_nothing() {
    courts::Breakout game;
    World& world = game.world;
    for (int i = 0; i < 50; ++i) {
        world.add_ball({100.0 + 10 * i, 400}, {.velocity = {9.0 * i, -400}});
    }
    world.step(courts::frame);

    const auto balls = world.balls();
    const std::size_t before = allocations;
    for (int frame = 0; frame < 60 * 60; ++frame) {
        world.step(courts::frame);
        for (const Entity ball : balls) {
            if (!world.ball(ball).moving) {
                world.ball_serve(ball, 0.3, -1);
            }
        }
    }
    const auto count = static_cast<double>(allocations - before);
    return report("allocations in a minute of Breakout", count, 0) &&
           report("bricks left", world.bricks_standing(), 0);
}

// Round balls, some piercing, among pegs, slopes and sensors, while rows slide
// and one brick is replaced in every step.
bool busy_play_allocates_nothing() {
    courts::Breakout game;
    World& world = game.world;
    std::vector<Entity> bricks = world.bricks();
    for (int i = 0; i < 40; ++i) {
        const double x = 20 + 19.0 * i;
        world.add_ball({x, 500}, {.radius = 6, .piercing = i % 4 == 0});
        world.add({{x, 300.0 + i % 5 * 30},
                   {},
                   BallCollider{.kind = i % 3 == 0 ? ColliderKind::sensor
                                                   : ColliderKind::wall,
                                .radius = 4,
                                .half_segment = Vec2{6, 3} * (i % 2)},
                   Paddle{Axis::horizontal, 30, 0, 800, Control::input}});
    }
    const auto balls = world.balls();
    const auto paddles = world.paddles();
    world.step(courts::frame);

    const std::size_t before = allocations;
    for (std::size_t frame = 0; frame < 3600; ++frame) {
        Entity& brick = bricks[frame * 13 % bricks.size()];
        const Box box = world.box(brick);
        world.remove(brick);
        brick = world.add_brick(box);
        world.paddle_set_input(paddles[frame % paddles.size()],
                               frame / 200 % 2 == 0 ? 1 : -1);
        for (const Entity ball : balls) {
            if (!world.ball(ball).moving) {
                world.ball_serve(ball, 0.3, -1);
            }
        }
        world.step(courts::frame);
    }
    return report("allocations in a busy minute",
                  static_cast<double>(allocations - before), 0);
}

bool falling_allocates_nothing() {
    courts::Pachinko game;
    game.play(0);
    const std::size_t before = allocations;
    for (int step = 1; step < 3600; ++step) {
        game.play(step);
    }
    return report("allocations in a minute of pachinko",
                  static_cast<double>(allocations - before), 0);
}

// A copy allocates exactly what a world holds.
bool memory_is_in_line(const char* what, int bricks, double court,
                       Vec2 half_extents) {
    Random random;
    World world;
    for (int i = 0; i < bricks; ++i) {
        const Vec2 center{random.between(0, court), random.between(0, court)};
        const Vec2 upright{half_extents.y, half_extents.x};
        world.add_brick({center, i % 2 == 0 ? half_extents : upright});
    }
    world.step(courts::frame);
    const std::size_t before = bytes;
    const World copy = world;
    return report(what,
                  static_cast<double>(bytes - before) / copy.bricks_standing(),
                  400);
}

} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    bytes += size;
    if (void* memory = std::malloc(size > 0 ? size : 1)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

// Some of the library's lists start on a cache line. The true start of the
// memory is kept just before that.
void* operator new(std::size_t size, std::align_val_t alignment) {
    const auto step = static_cast<std::size_t>(alignment);
    char* const memory = static_cast<char*>(operator new(size + step));
    char* const aligned =
        memory + step - reinterpret_cast<std::uintptr_t>(memory) % step;
    std::memcpy(aligned - sizeof memory, &memory, sizeof memory);
    return aligned;
}

void operator delete(void* aligned, std::align_val_t /*alignment*/) noexcept {
    void* memory = nullptr;
    std::memcpy(&memory, static_cast<char*>(aligned) - sizeof memory,
                sizeof memory);
    std::free(memory);
}

void operator delete(void* aligned, std::size_t /*size*/,
                     std::align_val_t alignment) noexcept {
    operator delete(aligned, alignment);
}

int main() {
    bool ok = steady_play_allocates_nothing();
    ok &= busy_play_allocates_nothing();
    ok &= falling_allocates_nothing();
    ok &= memory_is_in_line("bytes a brick, of 112", 112, 800, {26, 10});
    ok &= memory_is_in_line("of 100,000", 100'000, 4e4, {26, 10});
    ok &= memory_is_in_line("of 1,000 in a vast court", 1000, 1e12, {26, 10});
    ok &= memory_is_in_line("of 1,000 very long ones", 1000, 1e6, {1e6, 10});
    return ok ? 0 : 1;
}
