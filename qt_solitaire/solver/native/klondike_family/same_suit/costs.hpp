// How far from won a state looks. No verdict depends on these numbers, which were fitted to the nodes
// that numbered deals take. To retune, change one and compare `python -m tests.benchmarks.solver`.
#pragma once

#include "layout.hpp"

namespace solitaire::klondike_family::same_suit {

constexpr int kRootCost = 181, kLastRootCost = 9, kOverParentCost = 19;
constexpr int kOverLowerCost = 22, kOverBothLowerCost = 15;
constexpr int kStockCost = 146, kStockCostAfterRedeal = 161;
constexpr int kWasteCost = 16, kLastWasteCost = 47, kWasteOverLowerCost = 10;
constexpr int kHigherFoundationGain = 22, kLowerFoundationGain = 15, kMovableRootGain = 27;
constexpr int kFirstEmptyGain = 341, kSecondEmptyGain = 62;

constexpr bool is_lower_in_suit(Card card, Card other) {
    return suit_of(card) == suit_of(other) && rank_of(card) < rank_of(other);
}

// Of the root at `depth`, for as long as it lies there.
inline int root_cost(const Cards& column, int depth, bool is_last) {
    const Card root = column[depth];
    int cost = kRootCost - rank_of(root) + kLastRootCost * is_last, lowness = 0;
    Counts lower;
    for (int at = 0; at < depth; ++at) {
        lowness += kKing - rank_of(column[at]);
        if (follows_in_suit(root, column[at])) cost += kOverParentCost;
        if (is_lower_in_suit(column[at], root)) lower.add(set_of(column[at]));
    }
    return cost + lowness / 2 + kOverLowerCost * (lower.once != 0) + kOverBothLowerCost * (lower.twice != 0);
}

inline int layout_gain(const Layout& layout) {
    const int empty = layout.empty_columns();
    const Bits movable = layout.roots.once & (children_of(layout.open()) | layout.next_up());
    return kHigherFoundationGain * count(layout.up.once) + kLowerFoundationGain * count(layout.up.twice) +
           kFirstEmptyGain * (empty > 0) + kSecondEmptyGain * (empty > 1) + kMovableRootGain * count(movable);
}

}  // namespace solitaire::klondike_family::same_suit
