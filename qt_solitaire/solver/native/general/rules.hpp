// A game's rules, as solver/tables.py hands them over. Which card goes on which comes as tables that
// are filled from the game's compiled rules, so the search and the Python engine cannot drift apart.
#pragma once

#include <array>
#include <bit>
#include <span>

#include "../cards.hpp"

namespace solitaire::general {

using Faces = Bits;
constexpr Card kNoFace = kFaces;  // The top of an empty pile.
constexpr Card kFaceDown = 64;    // Added to a face.
constexpr Faces kEveryFace = bit(kFaces) - 1;
using FacesByFace = std::array<Faces, kFaces>;
using FacesByTop = std::array<Faces, kFaces + 1>;

constexpr int kMaxCards = 4 * kFaces, kMaxColumns = 28, kMaxCells = 8, kMaxFoundations = 16, kMaxPasses = 200;

// Piles: the columns and straight after them the side piles, then these.
constexpr int kReserve = 37, kWaste = 38, kStock = 39, kFirstCell = 40, kFirstFoundation = 48, kPiles = 64;

enum class Collects { nothing, whole_runs, pairs, outranked, any_order };
enum class Deals { to_waste, row, row_if_full, reserves };
enum class Redeal { none, in_order, shuffle, zigzag, rotate };
enum class Goal { every_card_up, columns_cleared, only_aces_left };

// What a player can gain or lose by the way that a game is won.
struct Points {
    int waste_to_column, round_trip, streak, redeal, free_redeals;
};

// A foundation with a rule of its own.
struct OwnFoundation {
    FacesByTop takes;
    Faces first;
    bool ignores_suit = false;  // Its top card is then kept as a club, so that like positions are equal.

    bool operator==(const OwnFoundation&) const = default;
};

struct Rules {
    FacesByTop column_takes, foundation_takes, waste_takes;
    FacesByTop lifts_with;  // The faces that may lie on this one in a group that moves.
    int columns, cells, foundations;
    Cards pack;                // The suit of each set of thirteen.
    std::vector<Bits> covers;  // For each column, those that lie on it. Empty if none overlap.
    int column_limit;          // No move may make a column longer than this.
    bool by_room;        // A run moves only if free cells and empty columns could carry it card by card.
    bool refills;        // The reserve fills an empty column at once.
    bool rises_in_suit;  // A foundation holds one suit, from `first_rank` upwards.
    int first_rank;
    bool come_back;
    // Each table is one way to be safe: for each face, the faces of which every copy must be up.
    std::vector<FacesByFace> safe_when;
    Collects collects;
    bool pairs_with_cover;  // A card may also pair with the only one that lies on it, if that is free.
    Deals deals;
    std::vector<int> draws;  // For each pass; the last holds for all later ones.
    int passes;              // 0 for any number.
    bool waste_plays, stock_plays;
    Goal goal;
    Points points;
    bool one_or_all;         // No part of a run moves, but for its last card.
    bool parks;              // No card moves from one column to another.
    bool hides_every_other;  // Of a column's hidden cards, only the first, the third and so on are face down.
    int reserves;            // Face-up side piles that only give.
    bool has_pocket;         // A last side pile, which takes a group from a column once the stock is gone.
    bool only_last_plays;    // Of the lone reserve.
    std::vector<OwnFoundation> own_foundations;  // For each, or empty if they share `foundation_takes`.
    bool foundations_swap;
    int pair_sum;  // Of ranks that count from 1; or 0 for pairs of one rank.
    bool draw_waits, stock_fills;
    Redeal redeal;
    int redeal_size;
    Cards left_out;
    Bits salt = 0;  // Anything but 0 makes each reshuffle a made-up one.

    // Worked out by `prepare`.
    bool lifts_any = false;            // Any face-up card moves, with all that lies on it.
    bool has_twins = false;            // The pack has some face more than once.
    FacesByTop sources{};              // The faces that take this one.
    FacesByTop parents{};              // Those of them that it is then not in the way of.
    std::array<int, kFaces> height{};  // How many cards of its foundation go up before it.
    FacesByTop in_order_on{};          // Those that may go on it, and are then not in its way.
    FacesByTop joins{};                // Those of them that need never be parted from it.
    FacesByTop before{};               // The cards of its foundation that go up before it.
    bool foundations_alike = false;
    int cards_to_win = 0;
    int sides_end = 0;  // The pile after the last side pile.

    void prepare();

    // Below 0 for a card that leaves alone.
    int partner_rank(int face) const { return pair_sum ? pair_sum - 2 - rank_of(face) : rank_of(face); }

    bool may_redeal(int pass) const { return redeal != Redeal::none && has_pass(pass + 1); }
    // A redeal is left that brings cards which a player cannot foresee.
    bool may_redeal_blindly(int pass) const {
        return (redeal == Redeal::shuffle || redeal == Redeal::zigzag) && has_pass(pass + 1);
    }

    // Passes count from 0 in the kernel.
    int draw_size(int pass) const {
        return draws[std::min(static_cast<std::size_t>(pass), draws.size() - 1)];
    }
    bool has_pass(int pass) const { return passes == 0 || pass < passes; }
    bool draws_singly_from(int pass) const {
        const auto first = std::min(static_cast<std::size_t>(pass), draws.size() - 1);
        return std::all_of(draws.begin() + static_cast<std::ptrdiff_t>(first), draws.end(),
                           [](int size) { return size == 1; });
    }

    // Taking a card off the waste regroups no later draw.
    bool keeps_its_draws(int pass) const { return draws_singly_from(pass) || !has_pass(pass + 1); }

    // Passes with the same answer have the same future.
    int kind_of_pass(int pass) const {
        return passes ? pass : std::min(pass, static_cast<int>(draws.size()) - 1);
    }

    // Only a play from the waste depends on where the stock stands. A play from a stock that is drawn singly
    // is a draw and then such a play.
    bool has_plain_waste() const {
        return waste_plays && (!stock_plays || draws_singly_from(0)) && !draw_waits && !stock_fills &&
               !has_pocket && collects != Collects::pairs && waste_takes == FacesByTop{};
    }
    bool has_endless_stock() const { return passes == 0 && draws.size() == 1 && has_plain_waste(); }
};

constexpr bool has(Faces faces, int face) { return faces >> face & 1; }

constexpr Faces of_rank(int rank) {
    return (bit(0) | bit(kRanks) | bit(2 * kRanks) | bit(3 * kRanks)) << rank;
}

constexpr Faces whole_suit(int ace) { return (bit(kRanks) - 1) << ace; }

// The cards that let this one be removed. Aces are high.
constexpr Faces outranking(int face) {
    const int ace = face - rank_of(face);
    return face == ace ? 0 : bit(ace) | (bit(ace + kRanks) - bit(face + 1));
}

// The first so many cards that go up.
inline Faces first_of_suit(const Rules& rules, int suit, int number) {
    const Faces ranks = (bit(std::min(number, kRanks)) - 1) << rules.first_rank;
    return ((ranks | ranks >> kRanks) & (bit(kRanks) - 1)) << suit * kRanks;
}

inline bool ends_in_whole_run(std::span<const Card> cards) {
    if (cards.size() < kRanks || rank_of(cards.back()) != kAce) return false;
    for (int rank = 1; rank < kRanks; ++rank)
        if (cards[cards.size() - 1 - rank] != cards.back() + rank) return false;
    return true;
}

template <class Visit>
void for_each_bit(Bits bits, Visit visit) {
    for (; bits; bits &= bits - 1) visit(std::countr_zero(bits));
}

// Every pile has its top card last.
struct Position {
    std::vector<Cards> columns, sides, cells, foundations;
    std::vector<int> hidden;
    Cards reserve, stock, waste;
    int pass = 0, streak = 0;
};

// Throws std::invalid_argument, with the cause, for a position that is not the game's pack in its piles.
void validate(const Rules& rules, const Position& position);

}  // namespace solitaire::general
