#include "request.hpp"

#include <paddleball/app/flags.hpp>

#include <algorithm>

namespace paddleball::balance {

namespace {

constexpr std::size_t most_values = 10;

// The table has a row for every combination of these.
struct AiLists {
    std::vector<bool> predict{false, true};
    std::vector<double> speed{240, 320, 480};
    std::vector<double> error{50, 70};
    std::vector<double> reaction{0.25};
};

std::vector<Paddle> combinations(const AiLists& lists) {
    std::vector<Paddle> ais;
    for (const bool predict : lists.predict) {
        for (const double speed : lists.speed) {
            for (const double error : lists.error) {
                for (const double reaction : lists.reaction) {
                    ais.push_back({.ai_speed = speed,
                                   .ai_error = error,
                                   .ai_predict = predict,
                                   .ai_reaction = reaction});
                }
            }
        }
    }
    return ais;
}

Flag list_flag(const char* name, const char* help, std::vector<double>& list,
               double low, double high) {
    const auto read = [&list, low, high](std::string_view text) {
        list.clear();
        for (std::size_t at = 0; at <= text.size();) {
            const std::size_t end = std::min(text.find(',', at), text.size());
            list.push_back(read_number(text.substr(at, end - at)).value_or(-1));
            if (list.back() < low || list.back() > high) {
                return false;
            }
            at = end + 1;
        }
        return list.size() <= most_values;
    };
    const auto whole = [](double n) { return std::to_string(std::lround(n)); };
    return {name, "A,B,...", help,
            "up to " + std::to_string(most_values) + " numbers from " +
                whole(low) + " to " + whole(high) + ", between commas",
            read};
}

// The lessons' own --seed, so that it takes just the same values.
Flag seed_flag(Options& options) {
    const std::vector<Flag> flags = shared_flags(options);
    Flag seed = *std::find_if(flags.begin(), flags.end(),
                              [](const Flag& f) { return f.name == "--seed"; });
    seed.help = "The same seed gives the same table (1)";
    return seed;
}

} // namespace

Request read_request(const std::vector<std::string>& words) {
    Request request;
    Trial& shared = request.shared;
    AiLists lists;
    Options options;
    const std::vector<Flag> flags{
        list_flag("--ai-speed", "The AI's top speeds (240,320,480)",
                  lists.speed, 0, 1e6),
        list_flag("--ai-error", "Its largest errors of aim (50,70)",
                  lists.error, 0, 1000),
        list_flag("--ai-reaction", "Its delays, in seconds (0.25)",
                  lists.reaction, 0, 100),
        {"--ai-predict", "no|yes|both", "Whether it predicts (both)",
         "no, yes or both",
         [&](std::string_view text) {
             lists.predict = text == "both" ? std::vector{false, true}
                                            : std::vector{text == "yes"};
             return text == "both" || text == "yes" || text == "no";
         }},
        list_flag("--ball-speed", "The speeds of a serve (470,800,1150)",
                  request.ball_speeds, slowest_ball, fastest_ball),
        {"--speed-gain", "G", "Speed gained on each hit (0)",
         "a number from 0 to 1000",
         [&](std::string_view text) {
             shared.speed_gain = read_number(text).value_or(-1);
             return shared.speed_gain >= 0 && shared.speed_gain <= 1000;
         }},
        {"--shots", "N", "Shots at the AI for each figure (2000)",
         "a whole number from 1 to 2147483647",
         [&](std::string_view text) {
             shared.shots = read_count(text).value_or(0);
             return shared.shots > 0;
         }},
        seed_flag(options),
        {"--csv", "", "Print CSV instead of a table", "",
         [&](std::string_view) { return request.csv = true; }},
    };
    parse_flags(words, flags, options,
                "Measures a Pong AI's returns per miss against a perfect "
                "opponent.");
    request.ais = combinations(lists);
    request.reply = options.reply;
    shared.seed = options.start.seed;
    return request;
}

} // namespace paddleball::balance
