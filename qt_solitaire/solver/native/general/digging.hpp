// Refutes a position by losing an easier game, which has far fewer states.
//
// In the easier game every card of the stock is in reach, and the cards that have left their first places may
// be rearranged at will between moves. A move takes a card off its first place. It is allowed if those cards
// then fit: each has a parent, an empty column or a cell to itself, or can be on a foundation. A card of the
// stock that this takes as a parent has left the stock for good.
//
// Just after a real move the cards do fit, with only cards that have really left the stock. So the first
// moves of each card in a winning line win the easier game too, and a loss there is a loss here.
#pragma once

#include "../storage.hpp"
#include "state.hpp"

namespace solitaire::general {

class Digging {
public:
    // Needs: one card of each face, foundations that rise in suit, and no card ever dealt onto another in a
    // column.
    static bool serves(const Rules& rules, const State& root);

    Digging(const Rules& rules, const State& root, Budget& budget);

    // Of the root or a later position. False too if it has not finished in so many nodes; it keeps what it
    // learnt.
    bool refutes(const State& state, std::int64_t nodes);

private:
    enum class Outcome { lost, won, unfinished };

    struct Result {
        Faces placed = 0, stock = 0;
        bool won = false;
        Bits hash() const { return scramble(placed + stock * 0x9E3779B97F4A7C15); }
        bool used() const { return placed; }
    };

    // Just after `mover` has left its place. The cards in `down` cannot be on a foundation.
    struct Moment {
        Faces placed, stock, mover, covered, spare;
        Bits rooms;  // Cells and empty columns.
    };

    // Which card of `down` has each parent or room.
    struct Seating {
        Faces down = 0, seated = 0;
        Bits taken = 0;
        std::array<Card, 64> sitter;
    };

    Outcome search(Faces placed, Faces stock);
    Outcome fit(const Moment& moment, Seating seating, Faces tried);
    bool seat(const Moment& moment, Seating& seating, int card, Bits open, Bits& wanted) const;
    Result& result_for(Faces placed, Faces stock);
    Faces and_later(Faces cards) const;
    Faces beneath(Faces cards) const;
    bool can_lift(int card, Faces placed) const;

    const Rules& rules_;
    Budget& budget_;
    std::array<Card, kFaces + 1> below_, above_;  // At the root.
    std::array<Faces, kFaces> later_{};           // Each card, and those that go up after it.
    Faces first_placed_ = 0, first_stock_ = 0, bottoms_ = 0, in_reserves_ = 0, face_down_ = 0, usable_ = 0;
    Faces into_gap_;
    Bits cells_;
    HashTable<Result> results_;
    std::int64_t stop_at_ = 0;
};

}  // namespace solitaire::general
