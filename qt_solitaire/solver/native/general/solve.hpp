// The search that reads any description. Each function throws OutOfBudget at a limit.
#pragma once

#include "beam.hpp"

namespace solitaire::general {

// A winning line, or nothing after a complete search.
std::optional<Line> solve(Rules rules, State start, const Weights& weights, Budget& budget);

// Tries ever harder until it wins or runs dry. The nodes that it spends say how hard the win is to find.
std::optional<Line> find_win(const Rules& rules, const State& start, const Weights& weights, Bits seed,
                             Budget& budget);

// One beam that makes every draw, so that it can mind the score and the length. It may find nothing.
std::optional<Line> find_fine_line(const Rules& rules, const State& start, const Weights& weights,
                                   BeamShape shape, Budget& budget);

}  // namespace solitaire::general
