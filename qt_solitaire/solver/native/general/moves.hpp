// Lists the legal moves, as rules/legality.py does.
//
// Moves are left out only where another leads to the same position but for the order of piles that are
// alike: a second free cell, empty column or foundation, and a whole column to an empty one.
// Needs: one rule for all cells and one for all columns, as `Rules` has it.
#pragma once

#include "engine.hpp"

namespace solitaire::general {

enum class Choice {
    every,     // Even those that are alike.
    distinct,  // Enough for a proof.
    promising  // Also leaves out most moves that split a run. Never for a proof.
};

class MoveLister {
public:
    MoveLister(const Game& game, const State& state, Choice choice, Line& moves)
        : game_(game), rules_(game.rules), state_(state), choice_(choice), moves_(moves) {
        moves.clear();
        look_at_room();
        from_stock();
        for (int column = 0; column < rules_.columns; ++column) from_column(column);
        for (int cell = 0; cell < rules_.cells; ++cell) single(kFirstCell + cell, state.cells[cell]);
        single(kReserve, playable_reserve_card(rules_, state));
        for (int side = rules_.columns; side < rules_.sides_end; ++side)
            is_pocket(side) ? from_pocket(side) : single(side, state.top(side));
        for (int slot = 0; rules_.foundations_swap && slot < rules_.foundations; ++slot)
            if (const Card face = state.tops[slot];
                face != kNoFace && !has(rules_.own_foundations[slot].first, face))
                off_the_columns(kFirstFoundation + slot, face, 1);
        for (int slot = 0; rules_.come_back && slot < rules_.foundations; ++slot)
            if (state.tops[slot] != kNoFace) onto_columns(kFirstFoundation + slot, state.tops[slot], 1, 1);
        if (rules_.collects == Collects::pairs) pairs();
    }

private:
    void add(int source, int target, int size = 1) { moves_.push_back(move_of(source, target, size)); }

    bool is_pocket(int pile) const { return rules_.has_pocket && pile == rules_.sides_end - 1; }

    void look_at_room() {
        for (int column = 0; column < rules_.columns; ++column) {
            const Card top = state_.top(column) % kFaceDown;
            takes_[column] = top == kNoFace ? 0 : rules_.column_takes[top];
            taken_ |= takes_[column];
            if (top == kNoFace)
                empty_ |= bit(column);
            else if (rules_.collects == Collects::outranked && !is_covered(rules_, state_, column))
                free_faces_ |= bit(top);
        }
        for (int cell = 0; cell < rules_.cells; ++cell)
            if (state_.cells[cell] == kNoFace) free_cells_ |= bit(cell);
        pocket_is_open_ = rules_.has_pocket && !state_.stock_size() && !state_.size(rules_.sides_end - 1);
        alike_ = choice_ != Choice::every && columns_alike(rules_, state_);
        if (!rules_.by_room) return;
        const int spare = rules_.column_takes[kNoFace] == kEveryFace ? std::min(count(empty_), 9) : 0;
        room_ = (count(free_cells_) + 1) << spare;
        room_in_empty_ = spare ? room_ / 2 : room_;
    }

    void from_stock() {
        const int cards = state_.size(kTalon);
        if (rules_.may_redeal(state_.pass) && (rules_.passes || redeal_changes_columns(rules_, state_)))
            moves_.push_back(kRedeal);
        if (!cards) return;
        if (game_.skips_draws) return game_.skips_round() ? from_endless_stock(cards) : from_this_pass(cards);
        if (state_.stock_size()) {
            row_waits_ = rules_.deals == Deals::row_if_full && empty_ &&
                         state_.starts[rules_.columns] >= rules_.columns;
            if (!row_waits_ && !(rules_.draw_waits && state_.drawn)) moves_.push_back(kDraw);
            if (rules_.stock_plays) single(kStock, state_.talon_card(state_.drawn));
        } else if (rules_.has_pass(state_.pass + 1)) {
            moves_.push_back(kRedeal);
        }
        if (rules_.waste_plays) single(kWaste, state_.waste_top(), state_.drawn);
    }

    // The waste's top card, those that the rest of this pass turns up, and those of any later pass.
    void from_endless_stock(int cards) {
        const int draw = rules_.draws[0], drawn = state_.drawn;
        for (int size = 1; size <= cards; ++size)
            if (size % draw == 0 || size == cards || (size >= drawn && (size - drawn) % draw == 0))
                single(kWaste, state_.talon_card(size - 1), size);
    }

    // The waste's top card, those to come, and the redeal. There is no need to draw past a safe card.
    void from_this_pass(int cards) {
        const int draw = rules_.draw_size(state_.pass);
        for (int size = state_.drawn;; size = std::min(size + draw, cards)) {
            const Card face = size ? state_.talon_card(size - 1) : kNoFace;
            if (has(state_.safe, face) && rules_.keeps_its_draws(state_.pass))
                return off_the_columns(kWaste, face, size);
            single(kWaste, face, size);
            if (size == cards) break;
        }
        if (rules_.has_pass(state_.pass + 1)) moves_.push_back(kRedeal);
    }

    void from_column(int column) {
        const Pile cards = state_.pile(column);
        if (cards.empty() || is_covered(rules_, state_, column)) return;
        const int held = static_cast<int>(cards.size());
        off_the_columns(column, cards.back(), 1);
        into_cells(column, 1);
        if (pocket_is_open_ && rules_.parks) add(column, rules_.sides_end - 1);
        for (int size = 1; size <= room_ && !rules_.parks; ++size) {
            const Card lead = cards[held - size], parent = size < held ? cards[held - size - 1] : kFaceDown;
            const bool lifts_more = parent < kFaceDown && has(rules_.lifts_with[parent], lead);
            if ((choice_ != Choice::promising || !lifts_more || is_worth_a_split(lead, parent)) &&
                (!rules_.one_or_all || size == 1 || size == held)) {
                onto_columns(column, lead, size, size, size < held || !alike_);
                if (pocket_is_open_) add(column, rules_.sides_end - 1, size);
            }
            if (!lifts_more) break;
        }
    }

    void from_pocket(int pocket) {
        const Pile cards = state_.pile(pocket);
        if (!cards.empty()) off_the_columns(pocket, cards.back(), 1);
        for (int size = 1; size <= state_.size(pocket); ++size)
            onto_columns(pocket, cards[cards.size() - size], size, size);
    }

    bool is_worth_a_split(Card lead, Card parent) const {
        return has(state_.wanted, parent) || !has(rules_.joins[parent], lead) || rules_.by_room ||
               rules_.lifts_any || row_waits_ || rules_.one_or_all;
    }

    void single(int source, Card face, int size = 1) {
        if (face == kNoFace) return;
        off_the_columns(source, face, size);
        onto_columns(source, face, 1, size);
        if (source <= kWaste) into_cells(source, size);
    }

    void into_cells(int source, int size) {
        for_each_bit(choice_ == Choice::every ? free_cells_ : lowest_bit(free_cells_),
                     [&](int cell) { add(source, kFirstCell + cell, size); });
    }

    void off_the_columns(int source, Card face, int size) {
        if (has(state_.wanted, face)) {
            for (int slot = 0; slot < rules_.foundations; ++slot) {
                if (!has(taken_by(rules_, state_, slot), face) || repeats_the_last(slot)) continue;
                add(source, kFirstFoundation + slot, size);
                if (choice_ != Choice::every && rules_.rises_in_suit) break;
            }
        } else if (is_collected(face)) {
            add(source, kFirstFoundation, size);
        }
        if (source != kWaste && has(rules_.waste_takes[state_.waste_top()], face)) add(source, kWaste);
    }

    bool repeats_the_last(int slot) const {
        const auto& own = rules_.own_foundations;
        return choice_ != Choice::every && slot && !own.empty() &&
               state_.tops[slot] == state_.tops[slot - 1] && own[slot] == own[slot - 1];
    }

    bool is_collected(Card face) const {
        if (rules_.collects == Collects::pairs) return rules_.partner_rank(face) < 0;
        return rules_.collects == Collects::outranked && free_faces_ & outranking(face);
    }

    void onto_columns(int source, Card lead, int cards, int size, bool into_empty = true) {
        if (has(taken_, lead))
            for (int column = 0; column < rules_.columns; ++column)
                if (has(takes_[column], lead) && column != source &&
                    state_.size(column) + cards <= rules_.column_limit)
                    add(source, column, size);
        if (empty_ && into_empty && cards <= std::min(room_in_empty_, rules_.column_limit) &&
            has(rules_.column_takes[kNoFace], lead))
            for_each_bit(alike_ ? lowest_bit(empty_) : empty_,
                         [&](int column) { add(source, column, size); });
    }

    void pairs() {
        std::array<std::pair<int, Card>, kPiles> free;
        int found = 0;
        if (rules_.stock_plays && state_.stock_size())
            free[found++] = {kStock, state_.talon_card(state_.drawn)};
        if (rules_.waste_plays && state_.drawn) free[found++] = {kWaste, state_.waste_top()};
        if (playable_reserve_card(rules_, state_) != kNoFace)
            free[found++] = {kReserve, state_.top(kReserve)};
        for (int cell = 0; cell < rules_.cells; ++cell)
            if (state_.cells[cell] != kNoFace) free[found++] = {kFirstCell + cell, state_.cells[cell]};
        for (int column = 0; column < rules_.columns; ++column)
            if (state_.size(column) && !is_covered(rules_, state_, column))
                free[found++] = {column, state_.top(column)};
        for (int side = rules_.columns; side < rules_.sides_end; ++side)
            if (state_.size(side)) free[found++] = {side, state_.top(side)};
        for (int one = 0; one < found; ++one)
            for (int other = one + 1; other < found; ++other)
                if (rules_.partner_rank(free[one].second) == rank_of(free[other].second))
                    add(free[one].first, free[other].first, 0);
        if (rules_.pairs_with_cover) pairs_with_cover();
    }

    void pairs_with_cover() {
        for (int column = 0; column < static_cast<int>(rules_.covers.size()); ++column) {
            const Bits lying_on = rules_.covers[column] & ~empty_;
            if (count(lying_on) != 1 || !state_.size(column)) continue;
            const int cover = std::countr_zero(lying_on);
            if (!is_covered(rules_, state_, cover) &&
                rules_.partner_rank(state_.top(column)) == rank_of(state_.top(cover)))
                add(column, cover, 0);
        }
    }

    const Game& game_;
    const Rules& rules_;
    const State& state_;
    Choice choice_;
    Line& moves_;
    std::array<Faces, kMaxColumns> takes_;
    Faces taken_ = 0, free_faces_ = 0;
    Bits empty_ = 0, free_cells_ = 0;
    int room_ = kMaxCards, room_in_empty_ = kMaxCards;
    bool alike_, pocket_is_open_, row_waits_ = false;
};

inline void list_moves(const Game& game, const State& state, Choice choice, Line& moves) {
    MoveLister(game, state, choice, moves);
}

}  // namespace solitaire::general
