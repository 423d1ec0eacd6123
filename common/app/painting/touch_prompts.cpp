// A game's prompts name keys, which a phone does not have.
#include "paint_parts.hpp"

#include <array>

namespace paddleball {

namespace {

struct Phrase {
    std::string_view keys;
    std::string_view touch;
};

// A phrase comes before any shorter one that it contains.
constexpr std::array<Phrase, 7> phrases{{
    {"Space or click", "Tap"},
    {"Press Space", "Tap"},
    {"Space starts", "A tap starts"},
    {"Space plays", "A tap plays"},
    {", P pauses", ""},
    {"W and S", "drag on the left"},
    {"Up and Down", "drag on the right"},
}};

void reword(std::string& text) {
    for (const Phrase& phrase : phrases) {
        if (const auto at = text.find(phrase.keys); at != std::string::npos) {
            text.replace(at, phrase.keys.size(), phrase.touch);
        }
    }
}

} // namespace

Frame for_touch(Frame frame) {
    for (drawn::Item& item : frame.items) {
        if (auto* banner = std::get_if<drawn::Banner>(&item)) {
            reword(banner->subtitle);
        } else if (auto* line = std::get_if<drawn::Text>(&item)) {
            reword(line->text);
        }
    }
    return frame;
}

} // namespace paddleball
