// A position of Klondike or of Inquisitor's family.
#pragma once

#include "../cards.hpp"

namespace solitaire::klondike_family {

constexpr int kMaxCards = 2 * kFaces, kMaxColumns = 10, kMaxFoundations = 8, kMaxStock = 52;
constexpr int kMaxPasses = 200, kMaxPassesInSuit = 4;

// Piles: the columns, then the foundations, then these.
constexpr int kFirstFoundation = kMaxColumns, kStock = 18, kWaste = 19;

// Each stands for a whole set of rules, which solver/klondike_family.py checks:
// - one deck, down in alternating colours, any run moves, only a king fills an empty column;
// - two decks, down in suit, any run moves, any card fills an empty column.
// In both, cards may come back from the foundations.
enum class Build { alternate_colours, same_suit };

struct Rules {
    Build build = Build::alternate_colours;
    std::vector<int> draws;  // For each pass; the last holds for all later ones.
    int passes = 0;          // 0 for any number.

    bool groups_in_suit() const { return build == Build::same_suit; }
    bool kings_only() const { return build == Build::alternate_colours; }
    int decks() const { return build == Build::same_suit ? 2 : 1; }

    // Passes count from 0 in the kernel.
    int draw_size(int pass) const {
        return draws[std::min(static_cast<std::size_t>(pass), draws.size() - 1)];
    }
    bool draws_alike() const { return draws.size() == 1; }
    bool draws_singly() const { return draws_alike() && draws[0] == 1; }
    bool has_pass(int pass) const { return passes == 0 || pass < passes; }
    bool is_last_pass(int pass) const { return pass + 1 == passes; }

    bool builds_on(int card, int parent) const {
        if (build == Build::same_suit) return follows_in_suit(card, parent);
        return rank_of(card) + 1 == rank_of(parent) && is_red(card) != is_red(parent);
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

    bool stock_is_unseen() const { return pass == 0 && !stock.empty(); }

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

// Throws std::invalid_argument, with the cause, for rules that no search here is sound for and for a
// position that is not a whole pack, properly laid out.
void validate(const Position& position);

}  // namespace solitaire::klondike_family
