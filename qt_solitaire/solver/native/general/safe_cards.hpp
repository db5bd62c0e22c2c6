// Cards that can go up at once without losing any win. The searches send them up unasked.
//
// Both arguments take a winning line and play it without the card. A column is never the worse for
// lacking its last card: there is more room, what lay beneath is free sooner, and every group that could
// be lifted still can be. So the card matters only as a parent, or by the foundation that it takes.
// It takes no foundation from a twin, since both rules ask that *every* copy of it is up or can go up.
//
// 1. Where cards do not come back: every copy of all that goes on it is up, so it is nobody's parent.
//    Nor does it carry anything off: in a run, only what goes on a card lifts with it.
// 2. Where only runs move: take all that stands on it, which is the card, what goes on any of these, and
//    what goes up before any of these. Each is up, or can go up. Whenever the line moves one of them we
//    send it up instead, after the rest of its run, which are such cards too; and we never take one
//    back. No other card can go on one of them or lies beneath one on a foundation, so the line's other
//    moves stay legal. Where building wraps, so much stands on a card that the rule applies only at the end.
//
// The exceptions, where a card's presence does matter:
// - a row that waits for full columns, and a column that the reserve would refill;
// - a row that could land on the card where any group moves, for the card could then carry it off;
// - a waste that is built on, where the card could be a parent;
// - the waste, unless all draws to come are single, for taking a card out regroups them;
// - the reserve, whose next card would be the one to refill a column.
#pragma once

#include "state.hpp"

namespace solitaire::general {

inline Faces safe_faces(const Rules& rules, const State& state) {
    if (!rules.rises_in_suit || rules.goal != Goal::every_card_up || rules.waste_takes != FacesByTop{})
        return 0;
    if (rows_to_come(rules, state) && (rules.lifts_any || rules.deals == Deals::row_if_full)) return 0;
    std::array<int, kSuits> unstarted{}, lowest{kRanks, kRanks, kRanks, kRanks};
    for (int suit : rules.pack) ++unstarted[suit];
    for (int slot = 0; slot < rules.foundations; ++slot) {
        const Card top = state.tops[slot];
        if (top == kNoFace) continue;
        --unstarted[top / kRanks];
        lowest[top / kRanks] = std::min(lowest[top / kRanks], rules.height[top] + 1);
    }
    Faces up = 0, within_reach = 0, safe = 0;
    for (int suit = 0; suit < kSuits; ++suit) {
        const int height = unstarted[suit] ? 0 : lowest[suit];
        up |= first_of_suit(rules, suit, height);
        within_reach |= first_of_suit(rules, suit, height + 1);
    }
    for_each_bit(within_reach & ~up, [&](int face) {
        if ((!rules.come_back && !(rules.column_takes[face] & ~up)) ||
            (!rules.lifts_any && !(rules.stands_on_it[face] & ~within_reach)))
            safe |= bit(face);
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
    for (int cell = 0; cell < rules.cells; ++cell)
        if (has(state.safe, state.cells[cell])) return kFirstCell + cell;
    if (from_waste && has(state.safe, state.waste_top()) && rules.waste_plays &&
        rules.draws_singly_from(state.pass))
        return kWaste;
    return -1;
}

}  // namespace solitaire::general
