// The question put to the kernel, and its answer. Cards and piles are numbered as in Python.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace solitaire {

using Card = std::uint8_t;  // 0 to 103. Its face, card % 52, is suit * 13 + rank.
using Cards = std::vector<Card>;
using Bits = std::uint64_t;

constexpr int kSuits = 4, kRanks = 13, kFaces = 52, kMaxCards = 104;
constexpr int kAce = 0, kKing = 12;
constexpr int kMaxColumns = 10, kMaxFoundations = 8, kMaxPasses = 4, kMaxStock = 52;

// Piles: the columns, then the foundations, then these.
constexpr int kFirstFoundation = kMaxColumns, kStock = 18, kWaste = 19;

constexpr int face_of(int card) { return card < kFaces ? card : card - kFaces; }
constexpr int rank_of(int card) { return card % kRanks; }
constexpr int suit_of(int card) { return face_of(card) / kRanks; }
constexpr bool is_red(int card) { return suit_of(card) == 1 || suit_of(card) == 2; }
constexpr Bits bit(int index) { return Bits{1} << index; }
constexpr Bits lowest_bit(Bits bits) { return bits & (~bits + 1); }

// Without a processor flag, std::popcount is a library call.
constexpr int count(Bits bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

// Whether the two may move together where groups must be of one suit.
constexpr bool follows_in_suit(int card, int parent) {
    return face_of(card) + 1 == face_of(parent) && rank_of(card) != kKing;
}

enum class Build { alternate_colours, same_suit, any_suit };

struct Rules {
    int decks = 1;
    Build build = Build::alternate_colours;
    bool groups_in_suit = false;
    bool kings_only = false;
    std::vector<int> draws;  // For each pass; the last holds for all later ones.
    int passes = 0;          // 0 for any number.

    // Passes count from 0 in the kernel.
    int draw_size(int pass) const {
        return draws[std::min(static_cast<std::size_t>(pass), draws.size() - 1)];
    }
    bool draws_alike() const { return draws.size() == 1; }
    bool has_pass(int pass) const { return passes == 0 || pass < passes; }
    bool is_last_pass(int pass) const { return pass + 1 == passes; }

    bool builds_on(int card, int parent) const {
        if (build == Build::same_suit) return follows_in_suit(card, parent);
        return rank_of(card) + 1 == rank_of(parent) &&
               (build == Build::any_suit || is_red(card) != is_red(parent));
    }
};

// Every pile has its top card last.
struct Position {
    Rules rules;
    std::vector<Cards> columns;
    std::vector<int> hidden;
    std::vector<Cards> foundations;
    Cards stock, waste;
    int pass = 0;

    // The waste and the stock as one row, in the order of drawing.
    Cards talon() const {
        Cards row = waste;
        row.insert(row.end(), stock.rbegin(), stock.rend());
        return row;
    }
};

struct Move {
    int source, target, size;
};

enum class Verdict { winnable, unwinnable, unknown };

// Throws std::invalid_argument, with the cause, for rules that no search here is sound for and for a
// position that is not a whole pack, properly laid out.
void validate(const Position& position);

}  // namespace solitaire
