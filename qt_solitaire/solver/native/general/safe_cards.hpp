// Safe cards: those that can go to a foundation at once without losing any win. The searches play them
// automatically.
//
// Needs: foundations that rise in suit, and a win by sending every card up. It holds for any build and any
// number of decks, since it reads the build from `Rules::children` and counts every copy of a face.
//
// Take a winning line, and play it without the card. Removing a column's last card only makes room and
// frees what lay beneath. So the card can be missed only as a parent, or because it took a foundation that
// its twin needed. The second cannot happen: both rules ask that every copy of the card is up or can go up.
//
// 1. Where cards do not come back, a card is safe if every copy of each of its children is up.
// 2. Where only runs move, take the smallest set that holds the card, the children of each member, and all
//    that goes up before a member. The card is safe if every member is up or can go up now. Whenever the
//    line moves a member, we send it up instead, after the rest of its run, and we never take one back.
//    Only members go on members, so the line's other moves stay legal. Where the build wraps or goes up,
//    the set is so large that this rule applies only at the very end.
//
// No card is sent up where its presence could matter in another way:
// - before a row that needs full columns, or from a column that the reserve would then refill;
// - before a row, where any group moves: the card could carry off what is dealt onto it;
// - where the waste is built on: the card could be a parent there;
// - from the waste, unless all draws to come are single: taking a card out regroups them;
// - from the reserve, whose next card would be the one to refill a column.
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
        if ((!rules.come_back && !(rules.children[face] & ~up)) ||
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
