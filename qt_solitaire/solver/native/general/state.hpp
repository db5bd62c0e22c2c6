// A position, packed so that it is quick to copy. It holds faces: copies of a card are alike.
#pragma once

#include <cstring>
#include <span>

#include "rules.hpp"

namespace solitaire::general {

struct Move {
    std::uint8_t source, target;
    // How many cards; 0 for a pair. From the waste, it is instead how many cards the waste holds when its
    // top one is played, so that the draws before a play can be left out.
    std::uint8_t size;

    bool operator==(const Move&) const = default;
    bool is_pair() const { return size == 0; }
    bool turns_stock() const { return size && (target == kStock || (source == kStock && target == kWaste)); }
    bool plays_waste() const { return size && source == kWaste && target != kStock; }
};

constexpr Move move_of(int source, int target, int size = 1) {
    return {static_cast<std::uint8_t>(source), static_cast<std::uint8_t>(target),
            static_cast<std::uint8_t>(size)};
}

constexpr Move kDraw = move_of(kStock, kWaste), kRedeal = move_of(kWaste, kStock);
using Line = std::vector<Move>;
using Pile = std::span<const Card>;

// The waste and then the stock, as one row in the order of drawing.
constexpr int kTalon = kWaste;

struct State {
    // The columns, the side piles, the reserve and the talon, one after another. The spare bytes let a hash
    // read words.
    std::array<Card, kMaxCards + 8> cards{};
    std::array<std::uint8_t, 48> starts{};
    std::array<Card, kMaxCells> cells;
    std::array<Card, kMaxFoundations> tops;  // Of foundations that are built on.
    Faces wanted = 0, safe = 0;              // What a foundation takes now, and what need never wait.
    Faces up = 0;                            // Only where foundations take their cards in any order.
    std::uint8_t drawn = 0;                  // The size of the waste.
    std::uint8_t pass = 0, cards_up = 0, streak = 0;

    int size(int pile) const { return starts[pile + 1] - starts[pile]; }
    Pile pile(int index) const { return {cards.data() + starts[index], cards.data() + starts[index + 1]}; }
    Card top(int pile) const { return size(pile) ? cards[starts[pile + 1] - 1] : kNoFace; }
    Card talon_card(int index) const { return cards[starts[kTalon] + index]; }
    Card waste_top() const { return drawn ? talon_card(drawn - 1) : kNoFace; }
    int stock_size() const { return size(kTalon) - drawn; }
    int cards_in_piles() const { return starts.back(); }

    void insert(int pile, int index, const Card* added, int number) {
        Card* at = cards.data() + starts[pile] + index;
        std::memmove(at + number, at, static_cast<std::size_t>(cards.data() + cards_in_piles() - at));
        std::copy_n(added, number, at);
        shift_after(pile, number);
    }

    void erase(int pile, int index, int number) {
        Card* at = cards.data() + starts[pile] + index;
        shift_after(pile, -number);
        std::memmove(at, at + number, static_cast<std::size_t>(cards.data() + cards_in_piles() - at));
    }

    void push(int pile, Card card) { insert(pile, size(pile), &card, 1); }

private:
    // In bytes throughout, so that the compiler does all piles at once.
    void shift_after(int pile, int by) {
        const auto last = static_cast<std::int8_t>(pile);
        const auto step = static_cast<std::uint8_t>(by);
        for (std::int8_t index = 0; index < 48; ++index) starts[index] += index > last ? step : 0;
    }
};

inline bool is_won(const Rules& rules, const State& state) {
    if (rules.goal != Goal::columns_cleared) return state.cards_up == rules.cards_to_win;
    return state.starts[kTalon] == 0 && std::ranges::count(state.cells, kNoFace) == kMaxCells;
}

inline Faces faces_in_play(const State& state) {
    Faces faces = 0;
    for (Card card : Pile(state.cards).first(state.cards_in_piles())) faces |= bit(card % kFaceDown);
    for (Card face : state.cells) faces |= bit(face);
    return faces & kEveryFace;
}

inline Card playable_reserve_card(const Rules& rules, const State& state) {
    return rules.only_last_plays && state.size(kReserve) > 1 ? kNoFace : state.top(kReserve);
}

inline bool is_covered(const Rules& rules, const State& state, int column) {
    if (rules.covers.empty()) return false;
    for (Bits others = rules.covers[column]; others; others &= others - 1)
        if (state.size(std::countr_zero(others))) return true;
    return false;
}

inline bool rows_to_come(const Rules& rules, const State& state) {
    return (rules.deals == Deals::row || rules.deals == Deals::row_if_full) && state.stock_size();
}

// Nothing but a row from the stock, a redeal or an overlap tells one column from another.
inline bool columns_alike(const Rules& rules, const State& state) {
    return rules.covers.empty() && !rows_to_come(rules, state) && !rules.may_redeal(state.pass);
}

}  // namespace solitaire::general
