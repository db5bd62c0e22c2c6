// The first pass, played without a look at the stock. Only plays from the waste are decided: any other
// move can wait for the next draw.
#pragma once

#include "../../budget.hpp"
#include "../board.hpp"

namespace solitaire::klondike_family::same_suit {

// A draw, and the best ways to take cards from the waste, the most promising first.
std::vector<Line> first_pass_choices(const Position& position);

// Plays out the first pass, and only then searches. A search that knew the stock all along would win
// nearly every sample, whatever was chosen. Throws OutOfBudget.
bool wins_after_first_pass(const Position& position, Budget& budget);

}  // namespace solitaire::klondike_family::same_suit
