// The plans open to a player, and how the planner fares after one, in any game. Neither depends on where
// the unseen cards of `state` lie, or on what a reshuffle will bring. Each function throws OutOfBudget at a
// limit.
#pragma once

#include "../general/costs.hpp"
#include "../samples.hpp"
#include "judge.hpp"

namespace solitaire::fair_planner {

struct Tuned {
    Weights weights;  // For the solver.
    Worths worths;    // For the planner.
};

// solver/fair_planner.py says what each is.
struct Depth {
    int plans, nodes, solver_nodes;
};

bool finds_win(const Rules& rules, const State& state, const Weights& weights, int nodes, Budget& budget);

// Best first, and as a player makes them. Each ends as it wins or shows a card, or else at a better position.
std::vector<Line> candidates(Rules rules, const State& state, const Tuned& tuned, int nodes, Budget& budget);

// Makes the move, and plays on in each sample. Throws std::invalid_argument for an illegal move.
Outcomes roll_out(Rules rules, const State& state, Move move, const Tuned& tuned, Depth depth,
                  Samples samples, Budget& budget);

}  // namespace solitaire::fair_planner
