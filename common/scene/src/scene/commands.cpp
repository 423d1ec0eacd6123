#include "scene/calls.hpp"
#include "scene/readers.hpp"

#include <algorithm>
#include <limits>

namespace paddleball::detail {

namespace {

Entity read_entity(const Field& field, const Script& script) {
    const auto found = script.by_name.find(field.text());
    if (found == script.by_name.end()) {
        field.refuse("is " + in_quotes(field.text()) +
                     ", but no entity has that name");
    }
    return found->second;
}

Arguments read_arguments(const Field& command, const Call& call,
                         const Script& script) {
    if (call.parameters.empty() && !command.find("args")) {
        return {};
    }
    const Field list = command.at("args");
    if (list.json.type != Json::Type::list ||
        list.json.parts.size() != call.parameters.size()) {
        list.refuse("must be [" + listed(call.parameters) + "]");
    }
    Arguments arguments;
    std::size_t numbers = 0;
    for (std::size_t i = 0; i < call.parameters.size(); ++i) {
        const Field field{list.source, list.json.parts[i], list.owner,
                          std::string(call.parameters[i])};
        if (field.path == "entity") {
            arguments.entity = read_entity(field, script);
        } else if (field.path == "holder") {
            arguments.holder = read_entity(field, script);
        } else if (field.path == "mode") {
            field.read(arguments.mode);
        } else if (field.path == "predict" || field.path == "piercing") {
            field.read(arguments.flag);
        } else if (field.path == "hits") {
            arguments.hits = field.integer(0, std::numeric_limits<int>::max());
        } else if (field.path == "layers") {
            field.read(arguments.layers);
        } else {
            field.read(arguments.numbers.at(numbers++));
        }
    }
    return arguments;
}

std::string label_of(const Json& command, std::size_t index) {
    std::string_view call;
    std::string_view entity;
    for (const Json& member : command.parts) {
        if (member.key == "call") {
            call = member.text;
        } else if (member.key == "args" && !member.parts.empty()) {
            entity = member.parts[0].text;
        }
    }
    return command_label(index, call, entity);
}

struct Calls {
    std::vector<Call> all;
    std::vector<Words> names; // That each version added.
};

Calls list_calls() {
    Calls calls;
    for (const std::vector<Call>& added :
         {calls_of_version_1(), calls_new_in_version_2(),
          calls_new_in_version_3()}) {
        calls.names.emplace_back();
        for (const Call& call : added) {
            calls.all.push_back(call);
            calls.names.back().push_back(call.name);
        }
    }
    return calls;
}

const Call& read_call(const Field& field) {
    static const Calls calls = list_calls();
    const std::vector<Words>& names = calls.names;
    return calls.all[field.word(names[0], names[1], names[2])];
}

} // namespace

std::string command_label(std::size_t index, std::string_view call,
                          std::string_view entity) {
    return "commands[" + std::to_string(index) + "]" +
           (call.empty() ? "" : ", " + in_quotes(call)) +
           (entity.empty() ? "" : " on " + in_quotes(entity)) + ": ";
}

void read_commands(const Field& list, const World& world, Script& script) {
    list.expect(Json::Type::list, "a list, in [ ]");
    for_each_item(list.source, list.json, [&](const Json& item) {
        const std::size_t index = script.commands.size();
        const std::string owner = label_of(item, index);
        const Field field{list.source, item, owner};
        field.allow_keys({"step", "call", "args"});
        const Call& call = read_call(field.at("call"));
        script.commands.push_back(
            {field.at("step").integer(0, std::numeric_limits<int>::max()),
             &call, read_arguments(field, call, script), index, item.offset});
    });

    std::stable_sort(script.commands.begin(), script.commands.end(),
                     [](const SceneCommand& a, const SceneCommand& b) {
                         return a.step < b.step;
                     });
    rehearse(list.source, world, script);
}

} // namespace paddleball::detail
