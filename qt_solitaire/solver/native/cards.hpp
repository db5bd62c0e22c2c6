// What every search shares. Cards are numbered as in Python.
#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace solitaire {

// A face is suit * 13 + rank. klondike_family/ adds 52 for the second copy of a face; general/ holds only
// faces.
using Card = std::uint8_t;
using Cards = std::vector<Card>;
using Bits = std::uint64_t;

constexpr int kSuits = 4, kRanks = 13, kFaces = 52;
constexpr int kAce = 0, kKing = 12;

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

enum class Verdict { winnable, unwinnable, unknown };

inline void require(bool holds, const char* otherwise) {
    if (!holds) throw std::invalid_argument(otherwise);
}

}  // namespace solitaire
