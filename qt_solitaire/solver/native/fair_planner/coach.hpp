// Rates the ways to go on, in any game. Each function throws OutOfBudget at a limit.
#pragma once

#include "../general/costs.hpp"
#include "judge.hpp"

namespace solitaire::fair_planner {

// solver/fair_planner.py lists these in the same order, and says what each is.
struct Effort {
    int plan_nodes, shortlist;
    int trials, trial_plans, trial_nodes;
    int rated, samples, sample_nodes, share_percent;
};

struct Rating {
    Line line;  // As a player makes it.
    int wins, samples;
};

bool finds_win(const Rules& rules, const State& state, const Weights& weights, int nodes, Budget& budget);

// Best first, and with no more wins than the one before. Each line ends as it wins or shows a card, or else
// at a better position. It looks at no unseen card of `state`.
std::vector<Rating> rate_plans(const Rules& rules, const State& state, const Weights& weights,
                               const Worths& worths, const Effort& effort, Budget& budget);

// With every card known: those of the likeliest few moves that a short search shows to win or to lose.
std::vector<Rating> rate_moves(const Rules& rules, const State& state, const Weights& weights, int most,
                               int nodes, Budget& budget);

}  // namespace solitaire::fair_planner
