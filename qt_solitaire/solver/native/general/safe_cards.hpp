// Safe cards: those that can go to a foundation at once without losing any win. The searches play them
// automatically. rules/safety.py works out when a face is safe, and says what that needs of the rules; where
// it knows nothing, `Rules::safe_when` is empty.
//
// A safe face still stays where taking it would change what comes next:
// - alone in a column that the reserve would then refill;
// - on the reserve, whose next card would be the one to refill a column;
// - on the waste, where taking a card out would regroup the draws of a later pass.
#pragma once

#include "state.hpp"

namespace solitaire::general {

inline Faces safe_faces(const Rules& rules, const State& state) {
    if (rules.safe_when.empty()) return 0;
    std::array<int, kSuits> unstarted{}, lowest{kRanks, kRanks, kRanks, kRanks};
    for (int suit : rules.pack) ++unstarted[suit];
    for (int slot = 0; slot < rules.foundations; ++slot) {
        const Card top = state.tops[slot];
        if (top == kNoFace) continue;
        --unstarted[top / kRanks];
        lowest[top / kRanks] = std::min(lowest[top / kRanks], rules.height[top] + 1);
    }
    Faces up = 0, next = 0, safe = 0;
    for (int suit = 0; suit < kSuits; ++suit) {
        const int height = unstarted[suit] ? 0 : lowest[suit];
        up |= first_of_suit(rules, suit, height);
        next |= first_of_suit(rules, suit, height + 1);
    }
    for_each_bit(next & ~up, [&](int face) {
        for (const FacesByFace& must_be_up : rules.safe_when)
            if (!(must_be_up[face] & ~up)) safe |= bit(face);
    });
    return safe;
}

// The pile of a safe card that is free, or -1.
inline int safe_source(const Rules& rules, const State& state, bool from_waste) {
    if (!state.safe) return -1;
    const int fewest = rules.refills && state.size(kReserve) ? 2 : 1;
    for (int column = 0; column < rules.columns; ++column)
        if (state.size(column) >= fewest && !is_covered(rules, state, column) &&
            has(state.safe, state.top(column)))
            return column;
    for (int side = rules.columns; side < rules.sides_end; ++side)
        if (has(state.safe, state.top(side))) return side;
    for (int cell = 0; cell < rules.cells; ++cell)
        if (has(state.safe, state.cells[cell])) return kFirstCell + cell;
    if (from_waste && has(state.safe, state.waste_top()) && rules.waste_plays &&
        rules.keeps_its_draws(state.pass))
        return kWaste;
    return -1;
}

}  // namespace solitaire::general
