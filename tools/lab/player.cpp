#include "player.hpp"

#include <algorithm>
#include <limits>

namespace paddleball::lab {

namespace {

// The x halfway between the outermost vertical paddles that take input. There
// is none if they all stand on one line, as a lone player's paddle does.
std::optional<double> net_between_players(const World& world) {
    double left = std::numeric_limits<double>::infinity();
    double right = -left;
    for (const Entity entity : world.paddles()) {
        const PaddleState paddle = world.paddle(entity);
        if (paddle.control == Control::input && paddle.axis == Axis::vertical) {
            left = std::min(left, paddle.box.center.x);
            right = std::max(right, paddle.box.center.x);
        }
    }
    return left < right ? std::optional((left + right) / 2) : std::nullopt;
}

std::optional<Entity> mallet_of(const Scene& scene) {
    if (scene.version() >= 3) {
        for (const Entity collider : colliders_but_paddles(scene.world())) {
            if (scene.name(collider) == "mallet") {
                return collider;
            }
        }
    }
    return std::nullopt;
}

// Such a ball is dropped, rolled or struck. It is not served at a set speed.
bool obeys_forces(const Ball& ball) {
    return ball.gravity != Vec2{} || ball.drag > 0 || ball.friction > 0 ||
           ball.mass > 0;
}

} // namespace

std::vector<Entity> colliders_but_paddles(const World& world) {
    // Both lists are oldest first, so each paddle comes up in its turn.
    const std::vector<Entity> paddles = world.paddles();
    auto next_paddle = paddles.begin();
    std::vector<Entity> others;
    for (const Entity collider : world.colliders()) {
        if (next_paddle != paddles.end() && *next_paddle == collider) {
            ++next_paddle;
        } else {
            others.push_back(collider);
        }
    }
    return others;
}

Player::Player(Scene scene, int steps)
    : scene_(std::move(scene)), mallet_(mallet_of(scene_)),
      budget_(scene_, steps) {
    for (const Entity entity : scene_.world().balls()) {
        const BallState ball = scene_.world().ball(entity);
        starts_.push_back({entity, ball.position, ball.velocity});
    }
}

void Player::step(const Input& input, double dt) {
    // Until a key goes down or up, the file's own paddle_set_input holds.
    const Keys keys{input.axis(Action::left_up, Action::left_down),
                    input.axis(Action::right_up, Action::right_down),
                    input.axis(Action::left, Action::right)};
    if (keys != keys_) {
        steer(keys);
        keys_ = keys;
    }
    if (input.pressed(Action::serve)) {
        serve();
    }
    if (const std::optional<Vec2> to = input.pointer(); to && mallet_) {
        scene_.world().glide(*mallet_, to->x, to->y, dt);
    }
    budget_.before_step(scene_, dt);
    scene_.step(dt);
    budget_.after_step(scene_);
}

void Player::steer(const Keys& keys) {
    World& world = scene_.world();
    const std::optional<double> net = net_between_players(world);
    for (const Entity entity : world.paddles()) {
        const PaddleState paddle = world.paddle(entity);
        const auto axis = [&](const Keys& held) {
            if (paddle.axis == Axis::horizontal) {
                return held.horizontal;
            }
            if (!net) {
                return held.left + held.right;
            }
            return paddle.box.center.x < *net ? held.left : held.right;
        };
        if (axis(keys) != axis(keys_)) {
            world.paddle_set_input(entity, axis(keys));
        }
    }
}

void Player::serve() {
    World& world = scene_.world();
    for (const Start& start : starts_) {
        const BallState ball = world.ball(start.ball);
        if (ball.moving) {
            continue;
        }
        if (!ball.held) {
            world.ball_reset(start.ball, start.position.x, start.position.y);
        }
        if (obeys_forces(ball) && !ball.held) {
            world.ball_set_velocity(start.ball, start.velocity);
        } else {
            const Vec2 up_and_right{3, -4};
            const Vec2 way =
                start.velocity == Vec2{} ? up_and_right : start.velocity;
            world.ball_serve(start.ball, way.x, way.y);
        }
    }
    if (world.bricks_standing() == 0) {
        world.bricks_reset();
    }
}

} // namespace paddleball::lab
