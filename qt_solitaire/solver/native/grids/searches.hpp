// The solver, the fair planner and its rollouts for the games of layout.hpp. Each throws OutOfBudget at a
// limit.
#pragma once

#include <optional>

#include "../samples.hpp"
#include "layout.hpp"

namespace solitaire::grids {

// Nothing only after a complete search.
std::optional<Line> solve(const Layout& layout, Budget& budget);

// Best first. Each ends as it wins or shows a card, or else at a better board. Neither this nor `roll_out`
// depends on where the unseen cards lie, or on what a reshuffle will bring.
std::vector<Line> candidates(const Layout& layout, int nodes, Budget& budget);

// Makes the move, and plays on in each sample. Throws std::invalid_argument for an illegal move.
Outcomes roll_out(const Layout& layout, Move move, int nodes, int solver_nodes, Samples samples,
                  Budget& budget);

}  // namespace solitaire::grids
