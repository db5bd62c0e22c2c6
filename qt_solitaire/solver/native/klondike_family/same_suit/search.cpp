#include "../searches.hpp"
#include "game.hpp"
#include "layered_search.hpp"

auto solitaire::klondike_family::search_same_suit(const Position& position, Budget& budget)
    -> std::optional<Plan> {
    same_suit::Game game(position);
    const auto actions = LayeredSearch(game, position.rules, budget).run();
    return actions ? std::optional(game.plan(*actions)) : std::nullopt;
}
