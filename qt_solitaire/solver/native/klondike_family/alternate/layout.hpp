// A one-deck tableau, built down in alternating colours, as four sets of cards.
//
// A "root" is a column's first face-up card, unless it is a king on the bare table. Every other
// face-up card is "loose": it lies on a parent, or is such a king. Which parent is not recorded.
//
// Why that loses nothing: call the two cards of a rank and colour twins. A card can be built on a
// pair of twins exactly when more of them are face up than loose cards lie on them. The same count
// says whether a face-up twin can be uncovered, since any face-up group may move, and so may hop
// to the other twin. No rule looks at anything else. Needs: one deck, only kings in empty columns.
#pragma once

#include <array>
#include <bit>

#include "../game.hpp"

namespace solitaire::klondike_family::alternate {

// A set has four bits a rank, in two pairs of twins. The colours change places at every rank, so
// a pair's parents are always four bits higher.
constexpr Bits kAll = bit(kFaces) - 1, kAces = 0xF, kKings = kAces << 4 * kKing;
constexpr Bits kFirstTwins = 0x5555555555555, kFirstPairs = 0x3333333333333, kOddRanks = 0x0F0F0F0F0F0F0;
constexpr Bits kFirstSuit = 0x1111111111111;

constexpr Bits set_of(Card card) {
    return bit(4 * rank_of(card) + 2 * (is_red(card) ^ (rank_of(card) & 1)) + suit_of(card) / 2);
}

inline Bits set_of(const Cards& cards) {
    Bits set = 0;
    for (Card card : cards) set |= set_of(card);
    return set;
}

constexpr Card card_of(Bits set) {
    const int index = std::countr_zero(set), rank = index / 4, second = index & 1;
    const bool red = (index >> 1 ^ rank) & 1;
    return static_cast<Card>((red ? 1 + second : 3 * second) * kRanks + rank);
}

constexpr Bits other_colour(Bits set) { return (set & kFirstPairs) << 2 | (set >> 2 & kFirstPairs); }
constexpr Bits twins(Bits set) { return (set & kFirstTwins) << 1 | (set >> 1 & kFirstTwins); }
constexpr Bits next_in_suit(Bits set) { return other_colour(set) << 4 & kAll; }
constexpr Bits previous_in_suit(Bits set) { return other_colour(set) >> 4; }

// To and from the order in which each suit keeps one place in every rank.
constexpr Bits by_suit(Bits set) { return (set & ~kOddRanks) | other_colour(set & kOddRanks); }

// Two bits for each pair: how many of it are in the set.
constexpr Bits pair_counts(Bits set) { return (set & kFirstTwins) + (set >> 1 & kFirstTwins); }
constexpr Bits whole_pairs(Bits set) { return set | twins(set); }
constexpr Bits both_twins(Bits set) { return set & twins(set); }
constexpr int count_kings(Bits set) { return 0x4332322132212110 >> 4 * (set >> 4 * kKing & 15) & 15; }

// The roots and the face-down cards beneath them.
struct Piles {
    Bits roots = 0, buried = 0;
    int spaces = 0;  // Columns with no root: empty, or led by a loose king.
};

// What lay beneath each card at the start.
class Deal {
public:
    explicit Deal(const Position& position) {
        for (std::size_t at = 0; at < position.columns.size(); ++at) {
            const Cards& column = position.columns[at];
            const int hidden = position.hidden[at];
            if (column.empty() || (hidden == 0 && rank_of(column[0]) == kKing)) {
                ++piles_.spaces;
                continue;
            }
            piles_.roots |= set_of(column[hidden]);
            for (int depth = 1; depth <= hidden; ++depth) {
                const int index = std::countr_zero(set_of(column[depth]));
                beneath_[index] = set_of(column[depth - 1]);
                depth_[index] = depth;
                piles_.buried |= beneath_[index];
            }
        }
    }

    const Piles& piles() const { return piles_; }
    Bits beneath(Bits card) const { return beneath_[std::countr_zero(card)]; }
    int depth(Bits card) const { return depth_[std::countr_zero(card)]; }

    Piles without(Piles piles, Bits root) const {
        const Bits turned = beneath(root);
        piles.roots ^= root;
        piles.buried ^= turned;
        if (!turned || (turned & kKings && !beneath(turned)))
            ++piles.spaces;
        else
            piles.roots |= turned;
        return piles;
    }

private:
    Piles piles_;
    std::array<Bits, kFaces> beneath_{};
    std::array<int, kFaces> depth_{};
};

struct Layout : Piles {
    Bits stock = 0;  // The waste too.
    Bits up = 0;

    Bits face_up() const { return kAll & ~(buried | stock | up); }
    Bits loose() const { return face_up() & ~roots; }
    Bits next_up() const { return (next_in_suit(up) | kAces) & ~up; }
    Bits foundation_tops() const { return up & ~previous_in_suit(up); }

    // Both twins of each pair that has a face-up card with nothing on it.
    Bits open_pairs() const {
        return whole_pairs(pair_counts(face_up()) - (pair_counts(loose()) << 4 & kAll));
    }

    // The cards that some column would take.
    Bits placeable() const { return open_pairs() >> 4 | (count_kings(loose()) < spaces ? kKings : 0); }

    // The cards that could go up now, if they are face up or in reach in the stock.
    Bits raisable() const { return next_up() & (open_pairs() | stock); }

    // Cards that are never needed in a column: those that are up or next to go up, and whose
    // children and grandchildren all are too. The children of a safe card are safe.
    //
    // Take a winning line, and send each safe card up where the line builds it, for good. It can go,
    // since it is next in its suit and whatever lay on it has gone the same way; and no other card
    // misses it as a parent. So safe cards never come down. A safe root may also go at once, which
    // only turns a card or frees a column early. A safe card of the stock may not, as a rule:
    // taking it out regroups the later draws.
    Bits safe() const {
        const Bits ready = up | next_up(), pairs = both_twins(ready);
        return ready & (pairs << 4 | kAces) & (pairs << 8 | kAces << 4 | kAces);
    }

    // The four foundations' heights, in 16 bits.
    unsigned heights() const {
        const Bits suits = by_suit(up);
        unsigned packed = 0;
        for (int suit = 0; suit < kSuits; ++suit)
            packed =
                packed << 4 | static_cast<unsigned>((suits >> suit & kFirstSuit) * kFirstSuit >> 48 & 15);
        return packed;
    }
};

}  // namespace solitaire::klondike_family::alternate
