// Whether a command is allowed depends only on its own entity, and on the
// commands that this has had before: a ball that has been given a mass must
// stay round. So each entity rehearses alone, in a world of its own, and a try
// takes no longer in a huge scene than in a small one.
#include "scene/readers.hpp"

#include <algorithm>

namespace paddleball::detail {

namespace {

Components parts_of(const Named& named, const World& world) {
    Components parts{world.position(named.entity)};
    if (named.role.ball) {
        const BallState state = world.ball(named.entity);
        parts.ball = static_cast<const Ball&>(state);
    }
    if (named.role.collider) {
        parts.ball_collider = world.collider(named.entity);
    }
    if (named.role.paddle) {
        const PaddleState state = world.paddle(named.entity);
        parts.paddle = static_cast<const Paddle&>(state);
    }
    if (named.role.brick) {
        parts.brick = Brick{};
    }
    return parts;
}

// One entity's stand-in, and one for each kind of holder.
class Stage {
public:
    explicit Stage(const Components& parts) : actor_(world_.add(parts)) {}

    void run(const SceneCommand& command, const Script& script) {
        Arguments arguments = command.arguments;
        arguments.entity = actor_;
        if (arguments.holder != Entity{}) {
            const Role holder = script.entities[arguments.holder.index].role;
            arguments.holder = holder.ball ? ball_ : point_;
        }
        command.call->apply(world_, arguments);
    }

private:
    World world_;
    Entity actor_;
    Entity ball_ = world_.add_ball({});
    Entity point_ = world_.add({});
};

// Those that name an entity, grouped by it, and by step within each group.
std::vector<const SceneCommand*> by_entity(const Script& script) {
    std::vector<const SceneCommand*> commands;
    for (const SceneCommand& command : script.commands) {
        if (command.arguments.entity != Entity{}) {
            commands.push_back(&command);
        }
    }
    std::stable_sort(commands.begin(), commands.end(), [](auto* a, auto* b) {
        return a->arguments.entity.index < b->arguments.entity.index;
    });
    return commands;
}

} // namespace

void rehearse(const Source& source, const World& world, const Script& script) {
    const std::vector<const SceneCommand*> commands = by_entity(script);
    for (auto next = commands.begin(); next != commands.end();) {
        const Named& named = script.entities[(*next)->arguments.entity.index];
        Stage stage(parts_of(named, world));
        for (; next != commands.end() &&
               (*next)->arguments.entity == named.entity;
             ++next) {
            const SceneCommand& command = **next;
            try {
                stage.run(command, script);
            } catch (const std::invalid_argument& error) {
                const std::string owner = command_label(
                    command.index, command.call->name, named.name);
                Field{source, {.offset = command.offset}, owner}.refuse(error);
            }
        }
    }
}

} // namespace paddleball::detail
