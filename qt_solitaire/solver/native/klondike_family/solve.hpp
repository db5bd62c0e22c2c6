// The specialists for Klondike and Inquisitor's family: a position in, a verdict and a line out.
#pragma once

#include "../budget.hpp"
#include "game.hpp"

namespace solitaire::klondike_family {

struct Answer {
    Verdict verdict;
    std::vector<Move> line;
};

// Throws std::invalid_argument as `validate` does, and OutOfBudget.
Answer solve(const Position& position, Budget& budget, bool shorten);

}  // namespace solitaire::klondike_family
