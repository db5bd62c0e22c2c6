// One search for each way of building. Each returns a plan that wins, or nothing after a complete
// search, or throws OutOfBudget.
#pragma once

#include <optional>

#include "../budget.hpp"
#include "board.hpp"

namespace solitaire::staircase {

std::optional<Plan> search_alternate_colours(const Position& position, Budget& budget);
std::optional<Plan> search_same_suit(const Position& position, Budget& budget);
std::optional<Plan> search_any_suit(const Position& position, Budget& budget);

}  // namespace solitaire::staircase
