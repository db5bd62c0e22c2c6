// A specialist that finds wins in Forty Thieves. It leaves proofs to the complete search.
#pragma once

#include <optional>

#include "../budget.hpp"
#include "../general/state.hpp"

namespace solitaire::thieves {

// A beam that is wider does no better than several that differ.
constexpr int kMostWidth = 1 << 13;

bool is_thieves_game(const general::Rules& rules, const general::State& start);

// Takes a position with its safe cards up, and gives steps, as the general searches do.
// Each seed searches differently.
std::optional<general::Line> beam_search(const general::Rules& rules, const general::State& root, int width,
                                         Bits seed, Budget& budget);

}  // namespace solitaire::thieves
