// How far from won a state looks. This only orders the search, so no verdict depends on it.
#pragma once

#include "layout.hpp"

namespace solitaire::same_suit {

TUNE(sRun, 144) TUNE(sRank, -10) TUNE(sBlock, 15) TUNE(sParentUnder, 18) TUNE(sLowUnder, 20)
TUNE(sLast, 10) TUNE(sStock, 115) TUNE(sStockRank, -4) TUNE(sWasteLast, 38) TUNE(sWaste, 12) TUNE(sHigher, 10) TUNE(sLower, 19)
TUNE(sEmpty1, 127) TUNE(sEmpty2, 66) TUNE(sEmpty, 12) TUNE(sRootFits, 18) 
TUNE(sStockLate, 16) TUNE(sStockAce, -9) TUNE(sBoth, 11) TUNE(sInvert, 8) 

// Of the root at `depth`, for as long as it lies there.
inline int root_cost(const Cards& column, int depth, bool is_last) {
    const Card root = column[depth];
    int cost = sRun + sRank * rank_of(root) / 6 + sLast * is_last, lowness = 0;
    Counts lower;
    for (int at = 0; at < depth; ++at) {
        const Card card = column[at];
        lowness += kKing - rank_of(card);
        if (follows_in_suit(root, card)) cost += sParentUnder;
        if (suit_of(card) == suit_of(root) && rank_of(card) < rank_of(root)) lower.add(set_of(card));
    }
    return cost + sLowUnder * lowness / 24 + sBlock * (lower.once != 0) + sBoth * (lower.twice != 0);
}

inline int stock_cost(Card card) { return sStock + sStockRank * (rank_of(card) - 6) / 6 + sStockAce * (rank_of(card) == kAce); }

inline int layout_cost(const Layout& layout) {
    const int empty = layout.empty_columns();
    const Bits fitting = children_of(layout.open()) | layout.next_up();
    return -(sHigher * count(layout.up.once) + sLower * count(layout.up.twice) + sEmpty1 * (empty > 0) +
             sEmpty2 * (empty > 1) + sEmpty * std::max(empty - 2, 0) + sRootFits * count(layout.roots.once & fitting));
}

}  // namespace solitaire::same_suit
