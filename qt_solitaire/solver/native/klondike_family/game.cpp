#include "game.hpp"

namespace solitaire::klondike_family {
namespace {

void validate_rules(const Rules& rules) {
    require(!rules.draws.empty() && rules.passes >= 0 && rules.passes <= kMaxPasses,
            "the solver does not understand these passes");
    for (int size : rules.draws)
        require(size >= 1 && size <= kMaxStock, "the solver does not understand this draw");
    const bool understood = rules.groups_in_suit() ? rules.passes > 0 && rules.passes <= kMaxPassesInSuit
                                                   : rules.passes > 0 || rules.draws_alike();
    require(understood, "the solver does not understand this combination of rules");
}

void validate_pack(const Position& position) {
    std::vector<int> seen(static_cast<std::size_t>(kFaces * position.rules.decks()));
    const auto tick = [&](const Cards& pile) {
        for (Card card : pile) {
            require(card < seen.size(), "a card is not of this game's pack");
            require(seen[card]++ == 0, "a card is there twice");
        }
    };
    for (const Cards& column : position.columns) tick(column);
    for (const Cards& foundation : position.foundations) tick(foundation);
    tick(position.stock);
    tick(position.waste);
    require(std::ranges::count(seen, 0) == 0, "a card is missing");
}

void validate_column(const Rules& rules, const Cards& column, int hidden) {
    const int size = static_cast<int>(column.size());
    require(hidden == 0 || (hidden > 0 && hidden < size), "a column's last card must be face up");
    if (rules.groups_in_suit()) {
        require(hidden == 0, "the solver does not understand face-down cards in this game");
        return;
    }
    for (int at = hidden + 1; at < size; ++at)
        require(rules.builds_on(column[at], column[at - 1]), "a column's face-up cards are out of sequence");
}

}  // namespace

void validate(const Position& position) {
    const Rules& rules = position.rules;
    validate_rules(rules);
    require(!position.columns.empty() && position.columns.size() <= kMaxColumns &&
                position.hidden.size() == position.columns.size(),
            "the number of columns is wrong");
    require(static_cast<int>(position.foundations.size()) == kSuits * rules.decks(),
            "the number of foundations is wrong");
    require(position.pass >= 0 && rules.has_pass(position.pass), "the game has no such pass");
    validate_pack(position);
    require(position.stock.size() + position.waste.size() <= kMaxStock, "the stock is too large");
    for (std::size_t at = 0; at < position.columns.size(); ++at)
        validate_column(rules, position.columns[at], position.hidden[at]);
    for (const Cards& foundation : position.foundations)
        for (int at = 0; at < static_cast<int>(foundation.size()); ++at)
            require(rank_of(foundation[at]) == at && suit_of(foundation[at]) == suit_of(foundation[0]),
                    "a foundation is out of sequence");
}

}  // namespace solitaire::klondike_family
