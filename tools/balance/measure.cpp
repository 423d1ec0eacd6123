#include <paddleball/balance.hpp>

#include <paddleball/core/court.hpp>
#include <paddleball/core/random.hpp>
#include <paddleball/physics.hpp>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace paddleball::balance {

namespace {

constexpr double dt = 1.0 / 60;
constexpr Vec2 paddle_size{8, 48};
constexpr double wall_gap = 24;

Paddle measured_paddle(Paddle ai) {
    ai.axis = Axis::vertical;
    ai.control = Control::ai;
    ai.min = wall_gap + paddle_size.y;
    ai.max = court_height - ai.min;
    return ai;
}

// It is in place at once, even in a corner. Its "error" is its aim: that never
// passes the paddle's end, and so spreads the returns over a range of angles.
constexpr Paddle perfect_paddle{.min = -paddle_size.y,
                                .max = court_height + paddle_size.y,
                                .control = Control::ai,
                                .ai_speed = 1e6,
                                .ai_error = paddle_size.y,
                                .ai_predict = true,
                                .ai_reaction = 0};

struct Match {
    Random random;
    World world;
    Entity ball;
    Entity ai;
    Entity ai_goal;

    explicit Match(const Trial& trial)
        : random(trial.seed), world({.seed = random.next()}) {
        world.add_wall({{400, -50}, {500, 50}});
        world.add_wall({{400, 650}, {500, 50}});
        world.add_goal({{-50, 300}, {50, 400}});
        ai_goal = world.add_goal({{850, 300}, {50, 400}});
        world.add_paddle({{30, 300}, paddle_size}, perfect_paddle);
        ai = world.add_paddle({{770, 300}, paddle_size},
                              measured_paddle(trial.ai));
        ball = world.add_ball(
            court_center,
            {.base_speed = trial.ball_speed,
             .speed_gain = trial.speed_gain,
             .max_speed = std::max(trial.ball_speed, Ball{}.max_speed)});
        serve();
    }

    // Always to the opponent, so that every shot at the AI is one of theirs.
    void serve() {
        world.ball_reset(ball, court_center.x, court_center.y);
        world.ball_serve(ball, -1, random.between(-0.75, 0.75));
    }

    // A touch on the paddle's end is no return: the ball carries on past.
    bool next_shot_is_returned() {
        while (true) {
            world.step(dt);
            for (const Event& event : world.events()) {
                if (event.other == ai && event.normal.x < 0) {
                    return true;
                }
                if (event.other == ai_goal) {
                    serve();
                    return false;
                }
                if (event.kind == EventKind::goal) {
                    throw std::logic_error("the perfect opponent missed");
                }
            }
        }
    }
};

double odds_against(double chance) {
    return chance > 0 ? (1 - chance) / chance
                      : std::numeric_limits<double>::infinity();
}

} // namespace

Tally measure(const Trial& trial, const std::function<void()>& on_shot) {
    // Much slower takes too long, and much faster leaves no step to move in.
    if (!(trial.ball_speed >= slowest_ball &&
          trial.ball_speed <= fastest_ball)) {
        throw std::invalid_argument("measure: ball_speed is out of range");
    }
    Match match(trial);
    Tally tally;
    for (int shot = 0; shot < trial.shots; ++shot) {
        ++(match.next_shot_is_returned() ? tally.returns : tally.misses);
        if (on_shot) {
            on_shot();
        }
    }
    return tally;
}

// Unlike the usual "mean plus or minus two errors", Wilson's interval holds
// when misses are rare, which is just the case for a good AI.
Estimate returns_per_miss(const Tally& tally) {
    constexpr double z = 1.959964; // 95% of a normal distribution is within z.
    const double returns = tally.returns;
    const double misses = tally.misses;
    const double shots = std::max(returns + misses, 1.0);
    const double middle = (misses + z * z / 2) / (shots + z * z);
    const double margin =
        z * std::sqrt(misses * returns / shots + z * z / 4) / (shots + z * z);
    return {odds_against(misses / shots),
            odds_against(returns > 0 ? middle + margin : 1),
            odds_against(misses > 0 ? middle - margin : 0)};
}

} // namespace paddleball::balance
