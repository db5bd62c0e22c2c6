// Looks for a win by keeping only the best few positions after each move. It can never prove a loss.
//
// Turning the stock makes a position look worse, though it must be done. So the search goes in stages:
// it makes the most of the cards that are out, and then goes on from the best positions after one more
// turn of the stock. Only positions of one stage are ever compared.
#pragma once

#include <optional>

#include "../budget.hpp"
#include "costs.hpp"

namespace solitaire::general {

constexpr int kMostWidth = 1 << 17;

struct BeamShape {
    int width;
    int point_worth = 0;  // What a hundred points of score are worth against the weights.
    int last_pass = kMaxPasses;
    bool splits_runs = false;
};

// The steps from a settled position that is not won.
std::optional<Line> beam_search(const Game& game, const State& root, const Weights& weights, BeamShape shape,
                                Budget& budget);

}  // namespace solitaire::general
