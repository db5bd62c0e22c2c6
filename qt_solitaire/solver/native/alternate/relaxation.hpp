// Refutes a position by losing an easier game, which has at most 40,320 states.
//
// In the easier game any stock card may be borrowed at any time and given back, and the cards that
// have left the piles may be rearranged at will between moves. A move takes a root off its pile, and
// is allowed if those cards, the root included, then fit on the foundations and in the columns.
// Just after a real move of a root they do fit, so the roots of a winning line, in order, win the
// easier game too. Hence a loss there is a loss here, under any draw and any limit on passes.
#pragma once

#include "memo.hpp"

namespace solitaire::alternate {

class Relaxation {
public:
    Relaxation(const Deal& deal, Budget& budget) : deal_(deal), budget_(budget), lost_(budget), won_(budget) {}

    bool refutes(const Layout& layout) { return !wins(layout, layout.stock); }

private:
    bool wins(const Piles& piles, Bits stock) {
        if (!piles.roots) return true;
        // A card in the stock never hurts, so a result carries over to a smaller or a larger stock.
        const Bits key = piles.roots | piles.buried;
        if (const auto known = won_.get(key, 0); known && !(*known & ~stock)) return true;
        if (const auto known = lost_.get(key, 0); known && !(stock & ~*known)) return false;
        budget_.spend_node();
        for (Bits roots = piles.roots; roots; roots &= roots - 1) {
            const Bits root = lowest_bit(roots);
            if (fits(piles.roots ^ root, piles.buried, piles.spaces, stock) &&
                wins(deal_.without(piles, root), stock)) {
                won_.set(key, 0, stock);
                return true;
            }
        }
        lost_.set(key, 0, stock);
        return false;
    }

    // A card with a lower one of its suit in the piles cannot be up, so if it has left the stock it
    // needs a parent. Each parent that is not a root needs one in turn, and a king needs a space.
    static bool fits(Bits roots, Bits buried, int spaces, Bits stock) {
        const Bits at_hand = kAll & ~(roots | buried);
        Bits blocked = by_suit(roots | buried);
        for (int shift = 4; shift < kFaces; shift *= 2) blocked |= blocked << shift;
        const Bits down = by_suit(blocked & kAll) & at_hand & ~stock;

        // Counts are in unary: a pair's low bit for one, both bits for two.
        const Bits supply = unary(at_hand), rooted = unary(roots);
        const Bits no_root = ~whole_pairs(rooted), one_root = rooted & ~(rooted >> 1) & kFirstTwins;
        Bits needed = unary(down);
        for (;;) {
            const Bits children = needed << 4 & kAll;
            const Bits more = (children & no_root) | (children >> 1 & one_root);
            if (!(more & ~needed)) return count_kings(needed) <= spaces;
            needed |= more;
            if (needed & ~supply) return false;
        }
    }

    static constexpr Bits unary(Bits set) {
        return (whole_pairs(set) & kFirstTwins) | (set & twins(set));
    }

    const Deal& deal_;
    Budget& budget_;
    Memo lost_, won_;
};

}  // namespace solitaire::alternate
