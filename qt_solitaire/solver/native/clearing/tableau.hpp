// What the searches for chains and for pairs share. A card is its index in `State::cards`, so a set of
// cards is one word.
#pragma once

#include "../general/state.hpp"
#include "../storage.hpp"

namespace solitaire::clearing {

using namespace general;

// One deck, whose cards only ever leave the columns, and a stock that is drawn singly.
inline bool only_clears(const Rules& rules, const State& start) {
    return (rules.goal == Goal::columns_cleared || rules.collects == Collects::pairs) &&
           rules.column_takes == FacesByTop{} && rules.pack.size() * kRanks <= kFaces &&
           rules.deals == Deals::to_waste && rules.draws_singly_from(0) && !rules.rises_in_suit &&
           !start.size(kReserve) && !rules.has_pocket && !rules.stock_fills && !rules.draw_waits &&
           rules.own_foundations.empty();
}

class Tableau {
public:
    Tableau(const Rules& rules, const State& start) : cards(bit(start.starts[rules.sides_end]) - 1) {
        for (int card = 0; card < start.cards_in_piles(); ++card) face[card] = start.cards[card] % kFaceDown;
        const auto cards_of = [&](int pile) { return bit(start.starts[pile + 1]) - bit(start.starts[pile]); };
        for (int pile = 0; pile < rules.sides_end; ++pile)
            for_each_bit(cards_of(pile), [&](int card) {
                column[card] = static_cast<std::uint8_t>(pile);
                above_[card] = cards_of(pile) & bit(card + 1);
                if (pile < std::ssize(rules.covers))
                    for_each_bit(rules.covers[pile], [&](int cover) { above_[card] |= cards_of(cover); });
                for_each_bit(above_[card], [&](int cover) { beneath_[cover] |= bit(card); });
                if (!above_[card]) free_at_start |= bit(card);
            });
        for (int cell = 0, card = start.cards_in_piles(); cell < rules.cells; ++cell) {
            if (start.cells[cell] == kNoFace) continue;
            face[card] = start.cells[cell];
            column[card] = static_cast<std::uint8_t>(kFirstCell + cell);
            in_cells |= bit(card++);
        }
        cards |= in_cells;
    }

    // The free cards once this one has gone, and `left` are left.
    Bits free_after(int card, Bits free, Bits left) const {
        for_each_bit(beneath_[card], [&](int other) { free |= above_[other] & left ? 0 : bit(other); });
        return free & left;
    }

    Bits lying_on(int card) const { return above_[card]; }

    // All that must go before it.
    Bits all_above(int card) const {
        Bits all = 0;
        for (Bits fresh = above_[card]; fresh; fresh &= ~all) {
            all |= fresh;
            for_each_bit(fresh, [&](int cover) { fresh |= above_[cover]; });
        }
        return all;
    }

    Bits cards, free_at_start = 0, in_cells = 0;
    std::array<Card, kFaces> face{};
    std::array<std::uint8_t, kFaces> column{};

private:
    std::array<Bits, kFaces> above_{}, beneath_{};
};

// The earliest moment in the stock at which each position has been met. A later one can do no more than
// an earlier one, which may draw until it is the same.
template <int kMomentBits>
class EarliestMoments {
public:
    static constexpr int kNever = (1 << kMomentBits) - 1;

    explicit EarliestMoments(Budget& budget) : table_(budget) {}

    // Notes the moment, and returns the earliest before this call. A position is never 0.
    int meet(Bits position, int moment) {
        Slot& slot =
            table_.find(scramble(position), [&](Slot other) { return other.position() == position; });
        const int earliest = slot.used() ? static_cast<int>(slot.bits & kNever) : kNever;
        if (moment < earliest) table_.store(slot, {position << kMomentBits | static_cast<Bits>(moment)});
        return earliest;
    }

private:
    struct Slot {
        Bits bits = 0;
        Bits position() const { return bits >> kMomentBits; }
        Bits hash() const { return scramble(position()); }
        bool used() const { return bits; }
    };

    HashTable<Slot> table_;
};

}  // namespace solitaire::clearing
