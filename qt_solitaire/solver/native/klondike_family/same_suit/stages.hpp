// A column's pile only ever shrinks, a run at a time.
#pragma once

#include "../board.hpp"
#include "costs.hpp"

namespace solitaire::klondike_family::same_suit {

// A column, for as long as one card is its root.
struct Stage {
    Card card = kNoCard;
    Bits root = 0;   // None in the last stage, when the column is a space.
    Bits loose = 0;  // The cards that become loose as the stage begins.
    int cost = 0;
};

// From the last stage to the first, so that a column's next stage is the one before.
inline void add_stages(const Cards& column, std::vector<Stage>& stages) {
    stages.emplace_back();
    for (int depth = 0, roots = 0; depth < std::ssize(column); ++depth) {
        if (depth == 0 || follows_in_suit(column[depth], column[depth - 1]))
            stages.back().loose |= set_of(column[depth]);
        else
            stages.push_back(
                {column[depth], set_of(column[depth]), 0, root_cost(column, depth, roots++ == 0)});
    }
}

}  // namespace solitaire::klondike_family::same_suit
