// Numbered shuffles of the unseen cards, for rollouts.
#pragma once

#include "storage.hpp"

namespace solitaire {

struct Samples {
    int first, end;
};

// For each sample, how well its rollout went: from 0 for a loss to kWin.
using Outcomes = std::vector<std::uint16_t>;
constexpr int kWin = 65535;

// The order depends only on the number and on which faces there are. A card that has been shown leaves the
// order of the others as it was, so that the estimates of one game err alike. From sample to sample the
// first card and the last run evenly through the ranks, since they are the next to be shown.
inline Cards sample_of(Cards cards, int number) {
    const auto size = cards.size();
    if (size < 2) return cards;
    std::ranges::sort(cards, {}, [](Card card) { return std::pair(rank_of(card), card); });
    const Bits seed = scramble(static_cast<Bits>(number) + 1);
    std::vector<Bits> lots;
    for (std::size_t at = 0, copy = 0; at < size; ++at) {
        copy = at && cards[at] == cards[at - 1] ? copy + 1 : 0;
        lots.push_back(scramble(seed + cards[at] + (copy << 8)) << 8 | cards[at]);
    }
    // Multiples of these fractions of 2^32 fill a square evenly.
    const auto take = [&](std::uint32_t step) {
        const Bits along = static_cast<std::uint32_t>(step * static_cast<Bits>(number) + (1u << 31));
        const auto lot = lots.begin() + static_cast<std::ptrdiff_t>(along * lots.size() >> 32);
        const auto card = static_cast<Card>(*lot);
        lots.erase(lot);
        return card;
    };
    cards.front() = take(0x9E3779B9);
    cards.back() = take(0x6A09E667);
    std::ranges::sort(lots);
    std::ranges::transform(lots, cards.begin() + 1, [](Bits lot) { return static_cast<Card>(lot); });
    return cards;
}

}  // namespace solitaire
