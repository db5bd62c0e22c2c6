// Where suits play no part, every card may as well be a club. Far more positions are then equal.
#pragma once

#include "state.hpp"

namespace solitaire::general {

inline bool ignores_suits(const FacesByTop& table) {
    for (int top = 0; top <= kNoFace; ++top) {
        const Faces ranks = table[top == kNoFace ? top : rank_of(top)] & whole_suit(kAce);
        if (table[top] != ranks * of_rank(kAce)) return false;
    }
    return true;
}

inline bool ignores_suits(const Rules& rules) {
    const auto by_rank = [](const OwnFoundation& foundation) { return ignores_suits(foundation.takes); };
    const bool foundations_do = rules.own_foundations.empty()
                                    ? rules.collects == Collects::pairs
                                    : std::ranges::all_of(rules.own_foundations, by_rank);
    return foundations_do && !rules.foundations_swap && rules.redeal != Redeal::shuffle &&
           ignores_suits(rules.column_takes) && ignores_suits(rules.lifts_with) &&
           ignores_suits(rules.waste_takes);
}

inline void make_all_clubs(Rules& rules, State& state) {
    rules.has_twins = true;
    for (Card& card : state.cards)
        card = static_cast<Card>(card - card % kFaceDown + rank_of(card % kFaceDown));
    for (Card& face : state.cells) face = face == kNoFace ? face : static_cast<Card>(rank_of(face));
}

}  // namespace solitaire::general
