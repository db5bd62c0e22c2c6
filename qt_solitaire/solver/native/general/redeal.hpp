// Redeals that rearrange the columns, as rules/parts/redeal.py has them. No other pile holds cards.
#pragma once

#include <utility>

#include "../reshuffle.hpp"
#include "state.hpp"

namespace solitaire::general {

inline void deal_zigzag(const Rules& rules, State& state, Pile cards) {
    auto next = cards.begin();
    for (int from = 0, to = rules.columns - 1, step = 1, length = rules.columns; length > 0; --length) {
        for (int dealt = 0; dealt < length && next != cards.end(); ++dealt)
            state.push(from + dealt * step, static_cast<Card>(*next++ + (dealt ? kFaceDown : 0)));
        from = std::exchange(to, from + step);
        step = -step;
    }
    for (int dealt = 0; next != cards.end(); ++dealt) state.push(1 + dealt % (rules.columns - 1), *next++);
    for (int column = 0; column < rules.columns; ++column)
        if (state.size(column)) state.cards[state.starts[column + 1] - 1] %= kFaceDown;
}

inline void redeal_columns(const Rules& rules, State& state) {
    const std::span<Card> all(state.cards.data(), state.starts[rules.columns]);
    const auto each_column = [&](auto change) {
        for (int column = 0; column < rules.columns; ++column)
            if (state.size(column)) change(all.subspan(state.starts[column], state.size(column)));
    };
    if (rules.redeal == Redeal::rotate)
        return each_column([](std::span<Card> cards) { std::ranges::rotate(cards, cards.begin() + 1); });
    each_column(std::ranges::reverse);
    if (rules.redeal == Redeal::zigzag) {
        std::array<Card, kMaxCards> gathered;
        std::ranges::transform(all, gathered.begin(), [](Card card) { return card % kFaceDown; });
        state.starts.fill(0);
        return deal_zigzag(rules, state, Pile(gathered).first(all.size()));
    }
    const int cards = static_cast<int>(all.size());
    for (int column = 1; column < rules.columns; ++column)
        state.starts[column] = static_cast<std::uint8_t>(std::min(column * rules.redeal_size, cards));
    rules.redeal == Redeal::shuffle ? reshuffle(all, state.pass, rules.salt)
                                    : each_column(std::ranges::reverse);
}

// Of one that keeps the order.
inline bool redeal_changes_columns(const Rules& rules, const State& state) {
    for (int column = 1; column < rules.columns; ++column)
        if (state.starts[column] != std::min<int>(column * rules.redeal_size, state.starts[rules.columns]))
            return true;
    return false;
}

}  // namespace solitaire::general
