// What the two searches for a win share: the steps that they might take next, and where they have been.
#pragma once

#include "keys.hpp"

namespace solitaire::general {

// A step that has been costed but not made, as one number: a heap gives the cheapest first.
struct Candidate {
    int cost;
    std::uint32_t from;  // Below 2^20.
    Move move;

    Bits packed() const {
        const auto rank = static_cast<Bits>(kMostCost - std::clamp(cost, 1 - kMostCost, kMostCost));
        return rank << 40 | Bits{from} << 20 |
               static_cast<Bits>(move.source << 14 | move.target << 8 | move.size);
    }

    static Candidate unpacked(Bits bits) {
        return {kMostCost - static_cast<int>(bits >> 40), static_cast<std::uint32_t>(bits >> 20 & 0xFFFFF),
                move_of(bits >> 14 & 63, bits >> 8 & 63, bits & 255)};
    }

    static constexpr int kMostCost = 1 << 23;
};

// A hash of how far each column has been dug out, whatever is built on it. The searches limit how many
// positions may share one, or they would fill up with small variations of a single position.
inline Bits likeness(const Rules& rules, const State& state) {
    Bits sum = scramble(state.size(kTalon) + 128 * state.size(kReserve));
    if (rules.parks || rules.stock_fills || rules.reserves || !rules.own_foundations.empty())
        sum += scramble(state.wanted + state.starts[rules.columns]);  // Digging says too little here.
    for (int column = 0; column < rules.columns; ++column) {
        const Pile cards = state.pile(column);
        std::size_t dug = cards.size();
        while (dug > 1 && cards[dug - 2] < kFaceDown &&
               has(rules.in_order_on[cards[dug - 2]], cards[dug - 1] % kFaceDown))
            --dug;
        if (dug > 1 || !rules.covers.empty()) sum += scramble((column + 1) << 8 | dug);
    }
    return sum;
}

class Trails {
public:
    explicit Trails(Budget& budget) : trails_(budget), seen_(budget) {}

    // False if it has been met before.
    bool visit(const Game& game, const State& state) {
        const Print print{fingerprint(game, state)};
        Print& slot = seen_.find(print.value, [&](const Print& other) { return other.value == print.value; });
        if (slot.used()) return false;
        seen_.store(slot, print);
        return true;
    }

    // The first trail stands for the start, and its move is ignored.
    std::uint32_t add(std::uint32_t before, Move move) { return trails_.add({before, move}); }

    Line steps_to(std::uint32_t trail) const {
        Line line;
        for (; trail; trail = trails_[trail].before) line.push_back(trails_[trail].move);
        std::ranges::reverse(line);
        return line;
    }

private:
    struct Trail {
        std::uint32_t before;
        Move move;
    };

    struct Print {
        Bits value = 0;
        Bits hash() const { return value; }
        bool used() const { return value; }
    };

    Arena<Trail> trails_;
    HashTable<Print> seen_;
};

}  // namespace solitaire::general
