// The search that reads any description. Each function throws OutOfBudget at a limit.
#pragma once

#include "beam.hpp"

namespace solitaire::general {

// A winning line, or nothing after a complete search.
std::optional<Line> solve(const Rules& rules, const State& start, const Weights& weights, Budget& budget);

// Ever wider beams until one wins. The nodes that it spends say how hard the win is to find.
Line find_win(const Rules& rules, const State& start, const Weights& weights, Bits seed, Budget& budget);

}  // namespace solitaire::general
