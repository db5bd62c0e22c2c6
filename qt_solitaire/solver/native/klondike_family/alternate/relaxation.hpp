// Refutes a position by losing an easier game, which has far fewer states.
//
// In the easier game every stock card is in reach, and the cards that have left the piles and the
// stock may be rearranged at will between moves. A move takes a root off its pile. It is allowed if
// those cards, the root included, then fit on the foundations and in the columns, and the stock cards
// that this takes as parents have left the stock for good.
//
// Just after a real move of a root the cards do fit, using only cards that have really left the
// stock. So the roots of a winning line, in order, win the easier game too, and a loss there is a
// loss here, under any draw and any limit on passes.
#pragma once

#include "memo.hpp"

namespace solitaire::klondike_family::alternate {

class Relaxation {
public:
    Relaxation(const Deal& deal, Bits first_stock, Budget& budget)
        : deal_(deal), first_stock_(first_stock), budget_(budget), results_(budget) {}

    bool refutes(const Layout& layout) { return !wins(layout, layout.stock); }

private:
    // A root taken off, before the card beneath it turns.
    struct Attempt {
        Piles piles;
        Bits root, stock;
        Bits at_hand() const { return kAll & ~((piles.roots ^ root) | piles.buried); }
    };

    // These cards and all higher ones of their suits.
    static Bits and_above(Bits cards) {
        Bits suits = by_suit(cards);
        for (int shift = 4; shift < kFaces; shift *= 2) suits |= suits << shift;
        return by_suit(suits & kAll);
    }

    bool wins(const Piles& piles, Bits stock) {
        if (!piles.roots) return true;
        // A card of the stock with no lower one in the piles is put back: that never hurts, and merges
        // states.
        const Bits in_piles = piles.roots | piles.buried;
        const Bits blocked = and_above(in_piles), key = in_piles | (stock & blocked);
        stock |= first_stock_ & ~blocked;
        if (const auto known = results_.get(key, 0)) return *known != 0;
        budget_.spend_node();
        bool won = false;
        for (Bits roots = piles.roots; roots && !won; roots &= roots - 1) {
            const Attempt attempt{piles, lowest_bit(roots), stock};
            won = fits_and_wins(attempt, 0);
        }
        results_.set(key, 0, won);
        return won;
    }

    // Grows `down`, the cards that must be loose, until each has a parent. A card above one of its
    // suit that is not up must be loose too, unless it is still in the stock.
    bool fits_and_wins(const Attempt& attempt, Bits down) {
        const Bits at_hand = attempt.at_hand(), roots = attempt.piles.roots ^ attempt.root;
        for (;;) {
            down |= and_above(down | (kAll & ~at_hand)) & at_hand & ~attempt.stock;
            if (count_kings(down) > attempt.piles.spaces) return false;
            const Bits children = down << 4 & kAll, parents = down | roots;
            const Bits short_of_one = (whole_pairs(children) & ~whole_pairs(parents)) |
                                      (both_twins(children) & ~both_twins(parents));
            if (!short_of_one) return wins(deal_.without(attempt.piles, attempt.root), attempt.stock & ~down);
            const Bits spare = short_of_one & at_hand & ~down;
            if (short_of_one & ~whole_pairs(spare)) return false;
            if (const Bits forced = spare & (~twins(spare) | both_twins(children))) {
                down |= forced;
                continue;
            }
            const Bits first = lowest_bit(spare);
            return fits_and_wins(attempt, down | first) || fits_and_wins(attempt, down | twins(first));
        }
    }

    const Deal& deal_;
    const Bits first_stock_;
    Budget& budget_;
    Memo results_;
};

}  // namespace solitaire::klondike_family::alternate
