// The waste and stock as one row of cards that never changes its order.
//
// Drawing is not a move in any search. Draws commute with every move but a play from the waste, so
// a winning line still wins with each draw put off until just before the next such play.
#pragma once

#include <bit>

#include "game.hpp"

namespace solitaire::klondike_family {

constexpr Bits highest_bit(Bits bits) { return std::bit_floor(bits); }

// Bit i of `left` says that the row's card i is still there; those before `cursor` are the waste.
// Returns the cards that are on top of the waste now, or will be after draws in this pass.
constexpr Bits reachable(Bits left, int cursor, int draw) {
    const Bits waste = left & (bit(cursor) - 1);
    Bits stock = left ^ waste;
    if (draw == 1) return highest_bit(waste) | stock;
    Bits found = highest_bit(waste) | highest_bit(stock);
    while (stock) {
        for (int skipped = 1; skipped < draw; ++skipped) stock &= stock - 1;
        found |= lowest_bit(stock);
        stock &= stock - 1;
    }
    return found;
}

// In the last pass no draw can be regrouped, so taking a card out only uncovers the one beneath. A card
// that can be played and is never better off waiting is `urgent`: no play draws past the first such.
constexpr Bits up_to_urgent(Bits places, Bits urgent) {
    return places & (2 * lowest_bit(places & urgent) - 1);
}

// Calls visit(place, pass) for each way to play one of the `wanted` cards. Where all passes draw alike
// only the earliest counts: a later one leads to the same state with fewer passes left.
// Needs: `urgent` is part of `wanted`, so the card that ends the last pass is offered in some pass.
template <class Visit>
void for_each_play(const Rules& rules, Bits left, int cursor, int pass, Bits wanted, Bits urgent,
                   Visit visit) {
    for (; pass < rules.passes && left & wanted; ++pass, cursor = 0) {
        Bits found = reachable(left, cursor, rules.draw_size(pass));
        if (rules.is_last_pass(pass)) found = up_to_urgent(found, urgent);
        found &= wanted;
        for (Bits places = found; places; places &= places - 1) visit(std::countr_zero(places), pass);
        if (!rules.draws_alike()) continue;
        if (cursor == 0) return;
        wanted ^= found;
    }
}

}  // namespace solitaire::klondike_family
