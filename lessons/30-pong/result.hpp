#pragma once

#include "menu.hpp"

#include <string>

struct Result {
    std::string title;
    std::string remark;
};

// `lead` is the left player's, so it is negative if they lost.
inline Result result_of(int lead, const Opponent& opponent) {
    if (opponent.control == pb::Control::input) {
        return {lead > 0 ? "Left wins" : "Right wins", ""};
    }
    if (lead > 0) {
        return {"You beat " + std::string(opponent.label) + "!", ""};
    }
    return {"The computer wins",
            lead >= -3 ? "So close! " : "Aim with your paddle's ends. "};
}
