// How far from won a state looks. This only orders the search, so no verdict depends on it.
#pragma once

#include "layout.hpp"

namespace solitaire::same_suit {

TUNE(sRun, 144) TUNE(sKing, 5) TUNE(sRank, -10) TUNE(sBlock, 15) TUNE(sBlocks, 0) TUNE(sParentUnder, 18) TUNE(sLowUnder, 20)
TUNE(sDeep, 1) TUNE(sLast, 10) TUNE(sStock, 115) TUNE(sStockRank, -4) TUNE(sWasteLast, 38) TUNE(sWaste, 12) TUNE(sHigher, 10) TUNE(sLower, 19)
TUNE(sEmpty1, 127) TUNE(sEmpty2, 66) TUNE(sEmpty, 12) TUNE(sKingHome, -5) TUNE(sStockFits, 3) TUNE(sRootFits, 18) TUNE(sSpace, -6)
TUNE(sStockLate, 16) TUNE(sStockKing, 2) TUNE(sStockAce, -9) TUNE(sBoth, 11) TUNE(sInvert, 8) TUNE(sOpen, 1)

// Of the root at `depth`, for as long as it lies there; `roots_beneath` will follow it.
inline int root_cost(const Cards& column, int depth, int roots_beneath) {
    const Card root = column[depth];
    int lower = 0, parents = 0, lowness = 0;
    Counts beneath;
    for (int at = 0; at < depth; ++at) {
        lower += suit_of(column[at]) == suit_of(root) && rank_of(column[at]) < rank_of(root);
        parents += follows_in_suit(root, column[at]);
        lowness += kKing - rank_of(column[at]);
        if (suit_of(column[at]) == suit_of(root) && rank_of(column[at]) < rank_of(root)) beneath.add(set_of(column[at]));
    }
    return sRun + sKing * (rank_of(root) == kKing) + sRank * rank_of(root) / 6 + sBlock * (lower > 0) + sBlocks * lower +
           sParentUnder * parents + sLowUnder * lowness / 24 + sDeep * roots_beneath / 4 + sLast * (roots_beneath == 0) +
           sBoth * (beneath.twice != 0);
}

inline int stock_cost(Card card) {
    return sStock + sStockRank * (rank_of(card) - 6) / 6 + sStockKing * (rank_of(card) == kKing) + sStockAce * (rank_of(card) == kAce);
}

inline int layout_cost(const Layout& layout, Bits stock_faces) {
    const int empty = layout.empty_columns();
    const Bits fitting = children_of(layout.open()) | layout.next_up();
    return -(sHigher * count(layout.up.once) + sLower * count(layout.up.twice) + sEmpty1 * (empty > 0) +
             sEmpty2 * (empty > 1) + sEmpty * std::max(empty - 2, 0) + sSpace * layout.spaces +
             sKingHome * count((layout.loose.once & kKings) | (layout.loose.twice & kKings) >> 1) +
             sStockFits * count(stock_faces & fitting) + sRootFits * count(layout.roots.once & fitting));
}

}  // namespace solitaire::same_suit
