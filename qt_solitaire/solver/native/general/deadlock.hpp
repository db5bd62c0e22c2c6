// Proves a loss without searching, in games where a card has few places to go.
//
// It solves a relaxed game in which no move ever blocks another, and collects all that could then happen to
// each card. By induction on its moves, a real game can do no more. So if some card cannot go up even in
// the relaxed game, the position is lost.
#pragma once

#include <tuple>

#include "state.hpp"

namespace solitaire::general {

// Needs: one deck, so that a face is one card, and every card in play in a column or still to be dealt onto
// one. Any build will do. A limit on a column's size is ignored, which only adds possibilities.
inline bool can_deadlock(const Rules& rules, const State& state) {
    return rules.goal == Goal::every_card_up && rules.pack == Cards{0, 1, 2, 3} && rules.cells == 0 &&
           rules.sides_end == rules.columns && !rules.may_redeal(state.pass) && rules.covers.empty() &&
           rules.column_takes[kNoFace] != kEveryFace && !state.size(kReserve) &&
           (rules.rises_in_suit || rules.collects == Collects::whole_runs) &&
           (rules.deals != Deals::to_waste || !state.size(kTalon)) && !rules.stock_plays &&
           rules.waste_takes == FacesByTop{};
}

class Possibilities {
public:
    Possibilities(const Rules& rules, const State& state) : rules_(rules), state_(state) {
        for (Card face : state.pile(kTalon)) dealt_later_ |= bit(face);
        Faces in_columns = 0;
        for (int column = 0; column < rules.columns; ++column) {
            has_space_ |= !state.size(column);
            for (Card card : state.pile(column)) in_columns |= bit(card % kFaceDown);
        }
        up_ = kEveryFace & ~in_columns & ~dealt_later_;
        uncovered_ = dealt_later_ | (rules.come_back ? up_ : 0);
        left_ = in_run_ = dealt_later_;
    }

    bool include_a_win() {
        for (bool grew = true; grew && up_ != kEveryFace;) {
            const auto before = std::tuple(uncovered_, left_, up_, has_space_);
            for (int column = 0; column < rules_.columns; ++column) look_down(state_.pile(column));
            rules_.rises_in_suit ? send_cards_up() : send_runs_up();
            grew = before != std::tuple(uncovered_, left_, up_, has_space_);
        }
        return up_ == kEveryFace;
    }

private:
    void look_down(Pile cards) {
        Faces carried = 0;  // Those above that can never get off it, and so can never take it.
        bool is_uncovered = true, lifts = true;
        for (std::size_t at = cards.size(); at--;) {
            const Card face = cards[at] % kFaceDown;
            const Faces beneath = at ? bit(cards[at - 1] % kFaceDown) : 0;
            if (is_uncovered) uncovered_ |= bit(face);
            // A card that is face down has been turned up by the time that it is uncovered.
            lifts = is_uncovered || (lifts && cards[at] < kFaceDown &&
                                     has(rules_.lifts_with[face], cards[at + 1] % kFaceDown));
            const bool has_place = rules_.parents[face] & uncovered_ & ~carried & ~beneath ||
                                   (has_space_ && has(rules_.column_takes[kNoFace], face));
            if (has(up_, face) || (lifts && has_place)) left_ |= bit(face);
            if (beneath == bit(face + 1)) in_run_ |= bit(face);
            is_uncovered = has(left_, face);
            carried = is_uncovered ? 0 : carried | bit(face);
        }
        has_space_ |= is_uncovered;
    }

    void send_cards_up() {
        for (int suit = 0; suit < kSuits; ++suit) {
            int height = 0;
            while (height < kRanks && !(first_of_suit(rules_, suit, height + 1) & ~(up_ | uncovered_)))
                ++height;
            up_ |= first_of_suit(rules_, suit, height);
        }
    }

    // Each card but the king must come to lie on the next of its suit, and nothing on the ace.
    void send_runs_up() {
        for (int ace = 0; ace < kFaces; ace += kRanks) {
            const Faces below_king = bit(ace + kKing) - bit(ace);
            if (has(uncovered_, ace) && !(below_king & ~(left_ | in_run_)))
                up_ |= below_king | bit(ace + kKing);
        }
    }

    const Rules& rules_;
    const State& state_;
    Faces dealt_later_ = 0;
    // The cards that could ever end a column, get off the card that they lie on now, or go up.
    Faces uncovered_, left_, up_;
    Faces in_run_;  // Those that lie on the next of their suit now, or may be dealt there.
    bool has_space_ = false;
};

inline bool is_deadlocked(const Rules& rules, const State& state) {
    return !Possibilities(rules, state).include_a_win();
}

}  // namespace solitaire::general
