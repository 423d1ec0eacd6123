// What the command line asks to have measured.
#pragma once

#include <paddleball/balance.hpp>

#include <string>
#include <vector>

namespace paddleball::balance {

struct Request {
    std::vector<Paddle> ais;                         // The table's rows.
    std::vector<double> ball_speeds{470, 800, 1150}; // Its columns.
    Trial shared;                                    // The rest of each trial.
    bool csv = false;
    std::string reply; // For --help or --version, in place of a table.
};

// Throws UsageError.
Request read_request(const std::vector<std::string>& words);

} // namespace paddleball::balance
