// Every column that the search has met, each stored once, so that a state is a few numbers and a
// column is judged only once.
#pragma once

#include <array>

#include "../storage.hpp"

namespace solitaire::any_suit {

using ColumnId = std::uint32_t;
constexpr ColumnId kEmpty = 0;

TUNE(aCard, 17) TUNE(aBreak, 45) TUNE(aMixed, 20) TUNE(aBlock, 20) TUNE(aSuitBlock, 8) TUNE(aColumn, 47) TUNE(aKing, 4) TUNE(aBury, 7)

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
        first = all_.add({id, kEmpty, first, rest.cost + cost_of_adding(id, face), static_cast<std::uint8_t>(face),
                          static_cast<std::uint8_t>(rank_of(face)), static_cast<std::uint8_t>(run)});
        return first;
    }

private:
    int cost_of_adding(ColumnId id, int face) const {
        const int rank = rank_of(face);
        if (id == kEmpty) return aCard + aColumn - aKing * rank / kKing;
        if (follows_in_suit(face, all_[id].face)) return aCard;
        int cost = aCard + (rank + 1 == all_[id].rank ? aMixed : aBreak);
        bool blocks = false, blocks_suit = false;
        for (; id != kEmpty; id = all_[id].rest) {
            if (all_[id].rank >= rank) continue;
            cost += aBury;
            blocks = true;
            blocks_suit |= suit_of(all_[id].face) == suit_of(face);
        }
        return cost + aBlock * blocks + aSuitBlock * blocks_suit;
    }

    Arena<Column> all_;
    std::array<ColumnId, kFaces> singles_{};
};

}  // namespace solitaire::any_suit
