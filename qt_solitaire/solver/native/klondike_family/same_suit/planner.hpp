// Records the search's moves as a plan.
#pragma once

#include <bit>

#include "../board.hpp"

namespace solitaire::klondike_family::same_suit {

// Stands in for a `Planner` while searching.
struct Unrecorded {
    void move(Card, Step::Goal, int = 0) {}
    void raise_loose(Bits) {}
    void lower(Bits) {}
};

// Chooses between a face's two copies by looking at the real board.
class Planner {
public:
    explicit Planner(const Position& position) : board_(position) {}

    void move(Card card, Step::Goal goal, int pass = 0) {
        plan.push_back({card, goal, static_cast<std::uint8_t>(pass)});
        board_.play(plan.back());
    }

    void raise_loose(Bits face) {
        const auto first = static_cast<Card>(std::countr_zero(face)),
                   second = static_cast<Card>(first + kFaces);
        move(ease(first) >= ease(second) ? first : second, Step::up);
    }

    void lower(Bits face) { move(board_.foundation_top(std::countr_zero(face)), Step::build); }

    Plan plan;

private:
    int ease(Card card) const {
        if (!board_.is_loose(card) || !board_.can_lift(card)) return 0;
        return board_.is_covered(card) ? 1 : 2;
    }

    Board board_;
};

}  // namespace solitaire::klondike_family::same_suit
