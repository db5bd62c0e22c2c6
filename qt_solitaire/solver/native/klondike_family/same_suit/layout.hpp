// A two-deck tableau, built down in suit, as counts of each face.
//
// The "root" of a column is the first card of the run at its end, if other cards lie beneath it.
// The other cards of such runs are "loose". Where a loose card lies is not recorded: each is taken
// to be on a parent if one is left for it, and is otherwise an "orphan" that fills a column.
//
// Why that loses nothing: the two copies of a face are alike, every run can move whole, and a run
// can hop between two copies of its parent, or between a parent and an empty column, and back. So
// which cards can be built, and which uncovered, follows from the counts alone.
// Needs: building in suit, any card in an empty column, no face-down cards.
#pragma once

#include "../game.hpp"

namespace solitaire::klondike_family::same_suit {

// A set has one bit for each face.
constexpr Bits kAll = bit(kFaces) - 1;
constexpr Bits kAces = 1 | bit(kRanks) | bit(2 * kRanks) | bit(3 * kRanks), kKings = kAces << kKing;

constexpr Bits set_of(Card card) { return bit(face_of(card)); }
constexpr Bits parents_of(Bits set) { return (set & ~kKings) << 1; }
constexpr Bits children_of(Bits set) { return (set & ~kAces) >> 1; }

// Up to two of each face.
struct Counts {
    Bits once = 0, twice = 0;

    bool operator==(const Counts&) const = default;
    Counts operator+(const Counts& more) const {
        return {once | more.once, twice | more.twice | (once & more.once)};
    }
    void add(Bits set) { *this = *this + Counts{set}; }
    void remove(Bits set) { *this = {once & (~set | twice), twice & ~set}; }
};

struct Layout {
    Counts roots, loose;
    Counts up;       // `once` is the higher foundation of each suit, `twice` the lower.
    int spaces = 0;  // Columns with no root: empty, or filled by an orphan.

    Counts visible() const { return roots + loose; }
    Bits next_up() const { return ((parents_of(up.once) | kAces) & ~up.once) | safe(); }
    Bits higher_tops() const { return up.once & ~children_of(up.once); }

    // Faces with both copies of the rank below up. Such a card, and its twin, can go up whenever it
    // is free, and only cards that are up could lie on it. So a winning line still wins if it goes up
    // instead of making any other move, and it and the cards below it never come down. One in a column
    // goes at once; one in the stock only in the last pass, since taking it out regroups the next.
    Bits safe() const { return (parents_of(up.twice) | kAces) & ~up.twice; }

    // Faces whose two parents are both visible or up. A card cannot go up ahead of its child, so there
    // is a visible parent for each copy that is not up, now and for good: built, it takes no other
    // card's place, and no parent waits for it. A root of such a face is built at once.
    Bits housed() const { return children_of((visible() + up).twice); }

    // The faces of which a visible copy has nothing on it.
    Bits open() const {
        const Counts all = visible();
        return (all.once & ~parents_of(loose.once)) | (all.twice & ~parents_of(loose.twice));
    }

    Counts orphans() const {
        const Counts all = visible();
        return Counts{loose.once & ~children_of(all.once)} + Counts{loose.twice & ~children_of(all.twice)};
    }

    int empty_columns() const {
        const Counts homeless = orphans();
        return spaces - count(homeless.once) - (homeless.twice ? count(homeless.twice) : 0);
    }
};

}  // namespace solitaire::klondike_family::same_suit
