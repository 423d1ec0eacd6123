// paddleball-balance: how strong is an AI with these settings?
#include "report.hpp"

#include <paddleball/app/program.hpp>

#include <chrono>
#include <cstdio>

namespace paddleball::balance {

namespace {

// Says how far a long run has got, on standard error. A short one is silent.
class Progress {
public:
    explicit Progress(double shots) : total_(shots) {}

    void count_shot() {
        using namespace std::chrono_literals;
        if (const auto now = Clock::now(); now - last_said_ >= 2s) {
            std::fprintf(stderr, "measuring: %.0f of %.0f shots (%.0f%%)\n",
                         done_, total_, std::floor(100 * done_ / total_));
            last_said_ = now;
        }
        ++done_;
    }

private:
    using Clock = std::chrono::steady_clock;

    double total_;
    double done_ = 0;
    Clock::time_point last_said_ = Clock::now();
};

std::string report(const Request& request) {
    const std::size_t trials = request.ais.size() * request.ball_speeds.size();
    Progress progress(static_cast<double>(trials) * request.shared.shots);
    std::vector<Result> results;
    Trial trial = request.shared;
    for (const Paddle& ai : request.ais) {
        for (const double speed : request.ball_speeds) {
            trial.ai = ai;
            trial.ball_speed = speed;
            results.push_back(
                {trial, measure(trial, [&] { progress.count_shot(); })});
        }
    }
    return request.csv ? as_csv(results) : as_table(request, results);
}

void run(const std::vector<std::string>& words) {
    const Request request = read_request(words);
    const std::string text =
        request.reply.empty() ? report(request) : request.reply;
    if (std::fputs(text.c_str(), stdout) == EOF || std::fflush(stdout) != 0) {
        throw std::runtime_error("cannot write to standard output");
    }
}

} // namespace

} // namespace paddleball::balance

int main(int argc, char** argv) {
    return paddleball::run_program(argc, argv, paddleball::balance::run);
}
