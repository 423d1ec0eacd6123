#include "report.hpp"

#include <paddleball/app/trace.hpp>

#include <algorithm>
#include <array>
#include <cstdio>

namespace paddleball::balance {

namespace {

using Row = std::vector<std::string>;

// Empty for infinity, which a sample can never show.
std::string rounded(double value, int decimals) {
    std::array<char, 32> text{};
    if (std::isfinite(value)) {
        std::snprintf(text.data(), text.size(), "%.*f", decimals, value);
    }
    return text.data();
}

Row settings(const Paddle& ai) {
    return {ai.ai_predict ? "yes" : "no", exact_text(ai.ai_speed),
            exact_text(ai.ai_error), exact_text(ai.ai_reaction)};
}

std::string figure(const Tally& tally) {
    const Estimate estimate = returns_per_miss(tally);
    const int decimals = estimate.low < 1 ? 2 : estimate.low < 100 ? 1 : 0;
    const std::string low = rounded(estimate.low, decimals);
    if (tally.misses == 0) {
        return "no miss (over " + low + ")";
    }
    return rounded(estimate.value, decimals) + " (" + low + "-" +
           rounded(estimate.high, decimals) + ")";
}

std::string lined_up(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], row[i].size() + (i > 0 ? 2 : 0));
        }
    }
    std::string text;
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += std::string(widths[i] - row[i].size(), ' ') + row[i];
        }
        text += '\n';
    }
    return text;
}

} // namespace

std::string as_table(const Request& request,
                     const std::vector<Result>& results) {
    std::vector<Row> rows{{"predict", "speed", "error", "reaction"}};
    for (const double speed : request.ball_speeds) {
        rows.front().push_back("ball " + exact_text(speed));
    }
    for (const Result& result : results) {
        if (rows.back().size() == rows.front().size()) {
            rows.push_back(settings(result.trial.ai));
        }
        rows.back().push_back(figure(result.tally));
    }
    const Trial& shared = request.shared;
    return "Returns per miss (95% Wilson interval); " +
           std::to_string(shared.shots) + " shots each, gain " +
           exact_text(shared.speed_gain) + ", seed " +
           std::to_string(shared.seed) + "\n\n" + lined_up(rows);
}

std::string as_csv(const std::vector<Result>& results) {
    std::string text = "ai_predict,ai_speed,ai_error,ai_reaction,ball_speed,"
                       "speed_gain,returns,misses,returns_per_miss,low,high\n";
    for (const auto& [trial, tally] : results) {
        const Estimate estimate = returns_per_miss(tally);
        Row row = settings(trial.ai);
        row.insert(row.end(),
                   {exact_text(trial.ball_speed), exact_text(trial.speed_gain),
                    std::to_string(tally.returns), std::to_string(tally.misses),
                    rounded(estimate.value, 4), rounded(estimate.low, 4),
                    rounded(estimate.high, 4)});
        for (const std::string& cell : row) {
            text += cell + ',';
        }
        text.back() = '\n';
    }
    return text;
}

} // namespace paddleball::balance
