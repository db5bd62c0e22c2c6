// What a player who has not seen every card must choose between.
//
// A search that knows the cards rates any delay above any decision, since it will decide rightly later.
// So a choice runs all the way to the next card that is turned, and holds no step that could wait
// until that card has been seen. While the stock is unseen a play from the waste cannot wait, and
// ends a choice too.
#pragma once

#include "../budget.hpp"
#include "board.hpp"

namespace solitaire::klondike_family {

// The likeliest first. With `single_steps`, any step that cannot be taken back
// ends a choice. The list need not be complete.
std::vector<Line> choices(const Position& position, bool single_steps, Budget& budget);

}  // namespace solitaire::klondike_family
