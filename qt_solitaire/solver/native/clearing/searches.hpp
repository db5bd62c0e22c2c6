// Specialists for games in which nothing is built. A position is little more than the set of cards that
// are left, so a plain depth-first search decides it. Each returns nothing only after a complete search.
#pragma once

#include <optional>

#include "../budget.hpp"
#include "../general/state.hpp"

namespace solitaire::clearing {

using general::Line;
using general::Rules;
using general::State;

// Golf, TriPeaks and Black Hole: one pile takes a chain of cards, and the stock starts it afresh.
bool is_chain_game(const Rules& rules, const State& start);
std::optional<Line> search_chains(const Rules& rules, const State& start, Budget& budget);

// Pyramid, and pairs with no stock.
bool is_pair_game(const Rules& rules, const State& start);
std::optional<Line> search_pairs(const Rules& rules, const State& start, Budget& budget);

// Aces Up.
bool is_outranking_game(const Rules& rules, const State& start);
std::optional<Line> search_outranking(const State& start, Budget& budget);

}  // namespace solitaire::clearing
