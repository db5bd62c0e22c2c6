// Judges columns that cards are only parked on. It steers the searches, and proves nothing.
#pragma once

#include "engine.hpp"

namespace solitaire::general {

// Each card is given the first turn at which a foundation could take it once those on it have gone. Late
// turns add a little, and a card that has no such turn adds much.
inline int parked_disorder(const Rules& rules, const State& state) {
    std::array<std::uint16_t, kRanks> turns{};  // For each rank, after how many cards a foundation wants it.
    for (int slot = 0; slot < rules.foundations; ++slot) {
        const FacesByTop& takes =
            rules.own_foundations.empty() ? rules.foundation_takes : rules.own_foundations[slot].takes;
        Faces wanted = takes[state.tops[slot]];
        for (int turn = 0; wanted && turn < kRanks; ++turn, wanted = takes[std::countr_zero(wanted)])
            turns[rank_of(std::countr_zero(wanted))] |= static_cast<std::uint16_t>(1 << turn);
    }
    int disorder = 0;
    for (int column = 0; column < rules.columns; ++column) {
        const Pile cards = state.pile(column);
        int now = 0;
        for (std::size_t at = cards.size(); at--;) {
            const unsigned own = turns[rank_of(cards[at] % kFaceDown)];
            if (own >> now)
                now += std::countr_zero(own >> now);
            else
                disorder += 6 + now - static_cast<int>(std::bit_width(own));
            disorder += own ? std::max(0, now - std::countr_zero(own)) / 2 : 0;
        }
    }
    return disorder;
}

}  // namespace solitaire::general
