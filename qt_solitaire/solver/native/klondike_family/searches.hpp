// One search for each way of building. Each returns a plan that wins, or nothing after a complete
// search, or throws OutOfBudget.
#pragma once

#include <optional>

#include "../budget.hpp"
#include "board.hpp"

namespace solitaire::klondike_family {

std::optional<Plan> search_alternate_colours(const Position& position, Budget& budget);
std::optional<Plan> search_same_suit(const Position& position, Budget& budget);

// As `search_alternate_colours`, but it says how often the search turned a card up, lost, and took that
// back. With 0 it won as a player could have, who sees no card before it is turned.
std::optional<int> take_backs_to_win(const Position& position, Budget& budget);

inline std::optional<Plan> search(const Position& position, Budget& budget) {
    if (position.rules.build == Build::alternate_colours) return search_alternate_colours(position, budget);
    return search_same_suit(position, budget);
}

}  // namespace solitaire::klondike_family
