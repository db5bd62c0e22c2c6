// A position of Klondike or of Inquisitor's family, whose columns are dealt one card longer each.
#pragma once

#include "../cards.hpp"

namespace solitaire::klondike_family {

constexpr int kMaxColumns = 10, kMaxFoundations = 8, kMaxPasses = 4, kMaxStock = 52;

// Piles: the columns, then the foundations, then these.
constexpr int kFirstFoundation = kMaxColumns, kStock = 18, kWaste = 19;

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
