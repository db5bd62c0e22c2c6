// A position as the player knows it. The general engine plays it as it would any other, up to the move that
// shows a card.
#pragma once

#include "../general/engine.hpp"
#include "../storage.hpp"

namespace solitaire::fair_planner {

using namespace general;

constexpr Card kUnseen = kNoFace;  // In place of a face. Nothing goes on it, and it goes nowhere.

struct View {
    State state;
    Cards unseen;  // In any order. A card that is shown comes from one end, and a draw from the other.
};

// What is left says nothing of where the unseen cards lay.
inline View view_of(const Rules& rules, State state) {
    Cards unseen;
    const auto hide = [&](int from, int to) {
        for (Card& card : std::span(state.cards).first(std::max(from, to)).subspan(from)) {
            unseen.push_back(card % kFaceDown);
            card = card < kFaceDown ? kUnseen : kUnseen + kFaceDown;
        }
    };
    for (int at = 0; at < state.starts[kReserve]; ++at)
        if (state.cards[at] >= kFaceDown) hide(at, at + 1);
    hide(state.starts[kReserve], state.starts[kTalon] - (playable_reserve_card(rules, state) != kNoFace));
    if (state.pass == 0) hide(state.starts[kTalon] + state.drawn + rules.stock_plays, state.cards_in_piles());
    std::ranges::sort(unseen);
    return {state, unseen};
}

inline bool shows_reserve(const Rules& rules, const State& state) {
    return rules.only_last_plays ? state.size(kReserve) == 1 : state.size(kReserve) > 0;
}

// Whether an unseen card lies where the player would see it.
inline bool shows_card(const Rules& rules, const State& state) {
    for (int pile = 0; pile < rules.sides_end; ++pile)
        if (state.size(pile) && state.top(pile) == kUnseen) return true;
    return (shows_reserve(rules, state) && state.top(kReserve) == kUnseen) ||
           (state.drawn && state.waste_top() == kUnseen) ||
           (rules.stock_plays && state.stock_size() && state.talon_card(state.drawn) == kUnseen);
}

inline void shuffle(Cards& cards, Bits seed) {
    for (std::size_t left = cards.size(); left > 1; --left)
        std::swap(cards[left - 1], cards[scramble(scramble(seed + 1) + left) % left]);
}

// Gives faces to the cards that have come into sight.
inline void reveal(const Rules& rules, View& view, bool was_draw) {
    State& state = view.state;
    const auto name = [&](int at) {
        if (state.cards[at] != kUnseen) return;
        const bool is_drawn = was_draw || at >= state.starts[kTalon];
        const auto next = is_drawn ? view.unseen.end() - 1 : view.unseen.begin();
        state.cards[at] = *next;
        view.unseen.erase(next);
    };
    do {
        for (int at = 0; at < state.starts[kReserve]; ++at) name(at);
        if (shows_reserve(rules, state)) name(state.starts[kTalon] - 1);
        for (int at = 0; at < std::min(state.drawn + rules.stock_plays, state.size(kTalon)); ++at)
            name(state.starts[kTalon] + at);
        if (rules.collects == Collects::whole_runs) Turn(rules, state).collect_runs();
    } while (shows_card(rules, state));
}

// With the unseen cards laid out in their order.
inline State layout_of(View view) {
    auto next = view.unseen.begin();
    for (Card& card : std::span(view.state.cards).first(view.state.cards_in_piles()))
        if (card % kFaceDown == kUnseen) card = static_cast<Card>(card - kUnseen + *next++);
    return view.state;
}

}  // namespace solitaire::fair_planner
