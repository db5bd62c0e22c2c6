// Every column that the search has met, each stored once, so that a state is a few numbers and a
// column is judged only once.
#pragma once

#include <array>

#include "../../storage.hpp"

namespace solitaire::klondike_family::any_suit {

using ColumnId = std::uint32_t;
constexpr ColumnId kEmpty = 0;

// How far from won a state looks. No verdict depends on these numbers, which were fitted to the nodes
// that numbered deals take.
constexpr int kCardCost = 24, kColumnCost = 48, kMixedSuitsCost = 59, kOutOfSequenceCost = 78;
constexpr int kOverLowerCost = 89, kPerLowerCost = 12;
constexpr int kStockCost = 140, kLastWasteCost = 25, kEvenFoundationsCost = 23;
constexpr int kFirstEmptyGain = 58, kTopRankGain = 9;

struct Column {
    ColumnId rest = kEmpty;  // Without the top card.
    ColumnId first_longer = kEmpty, next_sibling = kEmpty;
    int cost = 0;
    std::uint8_t face = 0, rank = 0;
    std::uint8_t run = 0;  // How many cards can move together.
};

class Columns {
public:
    explicit Columns(Budget& budget) : all_(budget) { all_.add({}); }

    const Column& operator[](ColumnId id) const { return all_[id]; }

    ColumnId with(ColumnId id, int face) {
        ColumnId& first = id == kEmpty ? singles_[face] : all_[id].first_longer;
        for (ColumnId longer = first; longer != kEmpty; longer = all_[longer].next_sibling)
            if (all_[longer].face == face) return longer;
        const Column& rest = all_[id];
        const int run = id != kEmpty && follows_in_suit(face, rest.face) ? rest.run + 1 : 1;
        first = all_.add({id, kEmpty, first, rest.cost + cost_of_adding(id, face),
                          static_cast<std::uint8_t>(face), static_cast<std::uint8_t>(rank_of(face)),
                          static_cast<std::uint8_t>(run)});
        return first;
    }

private:
    int cost_of_adding(ColumnId id, int face) const {
        const int rank = rank_of(face);
        if (id == kEmpty) return kCardCost + kColumnCost;
        if (follows_in_suit(face, all_[id].face)) return kCardCost;
        const int cost = kCardCost + (rank + 1 == all_[id].rank ? kMixedSuitsCost : kOutOfSequenceCost);
        int lower = 0;
        for (; id != kEmpty; id = all_[id].rest) lower += all_[id].rank < rank;
        return cost + kOverLowerCost * (lower > 0) + kPerLowerCost * lower;
    }

    Arena<Column> all_;
    std::array<ColumnId, kFaces> singles_{};
};

}  // namespace solitaire::klondike_family::any_suit
