// The results, as text.
#pragma once

#include "request.hpp"

namespace paddleball::balance {

struct Result {
    Trial trial;
    Tally tally;
};

// Both take the results AI by AI, and for each AI speed by speed.
std::string as_table(const Request& request,
                     const std::vector<Result>& results);
std::string as_csv(const std::vector<Result>& results);

} // namespace paddleball::balance
