// Makes a move, with all that follows from it, as rules/engine.py does.
#pragma once

#include <utility>

#include "redeal.hpp"
#include "safe_cards.hpp"

namespace solitaire::general {

// How a search treats the stock. `skips_draws` needs a waste that is only played from.
// Draws commute with every move but a play from the waste, so a win is still a win with each draw put off
// until just before the next such play.
struct Game {
    const Rules& rules;
    bool skips_draws;

    bool skips_round() const { return skips_draws && rules.passes == 0 && rules.draws.size() == 1; }
};

// Where cards go up in any order, a foundation's `top` is its first card.
inline Faces taken_in_any_order(const State& state, int slot) {
    const auto ranks_up = [&](int of) {
        return state.up >> state.tops[of] / kRanks * kRanks & (bit(kRanks) - 1);
    };
    if (slot && state.tops[slot - 1] == kNoFace) return 0;
    if (state.tops[slot] == kNoFace) return of_rank(rank_of(state.tops[0])) & ~state.up;
    return (slot ? ranks_up(slot - 1) : bit(kRanks) - 1) << state.tops[slot] / kRanks * kRanks & ~state.up;
}

inline Faces taken_by(const Rules& rules, const State& state, int slot) {
    if (rules.rises_in_suit) return rules.foundation_takes[state.tops[slot]];
    if (rules.collects == Collects::any_order) return taken_in_any_order(state, slot);
    return (rules.own_foundations.empty() ? rules.foundation_takes
                                          : rules.own_foundations[slot].takes)[state.tops[slot]];
}

inline void note_on_foundation(const Rules& rules, State& state, int slot, Card face) {
    if (rules.collects == Collects::any_order) {
        state.up |= bit(face);
        if (state.tops[slot] == kNoFace) state.tops[slot] = face;
    } else if (rules.collects == Collects::nothing) {
        const bool by_rank = !rules.own_foundations.empty() && rules.own_foundations[slot].ignores_suit;
        state.tops[slot] = static_cast<Card>(by_rank ? rank_of(face) : face);
    }
}

inline void look_at_foundations(const Rules& rules, State& state) {
    state.wanted = 0;
    for (int slot = 0; slot < rules.foundations; ++slot) state.wanted |= taken_by(rules, state, slot);
    state.safe = safe_faces(rules, state);
}

inline State state_of(const Rules& rules, const Position& position) {
    State state;
    state.cells.fill(kNoFace);
    state.tops.fill(kNoFace);
    for (int column = 0; column < rules.columns; ++column)
        for (Card face : position.columns[column]) {
            const int depth = state.size(column);
            const bool is_down = depth < position.hidden[column] && !(rules.hides_every_other && depth % 2);
            state.push(column, is_down ? face + kFaceDown : face);
        }
    for (int pile = rules.columns; pile < rules.sides_end; ++pile)
        for (Card face : position.sides[pile - rules.columns]) state.push(pile, face);
    for (Card face : position.reserve) state.push(kReserve, face);
    for (Card face : position.waste) state.push(kTalon, face);
    for (auto face = position.stock.rbegin(); face != position.stock.rend(); ++face)
        state.push(kTalon, *face);
    for (int cell = 0; cell < rules.cells; ++cell)
        if (!position.cells[cell].empty()) state.cells[cell] = position.cells[cell][0];
    for (int slot = 0; slot < rules.foundations; ++slot) {
        const Cards& foundation = position.foundations[slot];
        state.cards_up += static_cast<std::uint8_t>(foundation.size());
        for (Card face : foundation) note_on_foundation(rules, state, slot, face);
    }
    state.drawn = static_cast<std::uint8_t>(position.waste.size());
    state.pass = static_cast<std::uint8_t>(std::min(position.pass, kMaxPasses));
    state.streak = static_cast<std::uint8_t>(position.streak);
    look_at_foundations(rules, state);
    return state;
}

// The first foundation that takes the face, which must be wanted.
inline int foundation_for(const Rules& rules, const State& state, int face) {
    int slot = 0;
    while (!has(taken_by(rules, state, slot), face)) ++slot;
    return kFirstFoundation + slot;
}

class Turn {
public:
    Turn(const Rules& rules, State& state) : rules_(rules), state_(state) {}

    // The piles whose cards have changed, with the talon for the waste and the stock.
    Bits changed() const { return changed_; }

    void make(Move move) {
        state_.streak = move.target == kWaste && move.source != kStock && move.size ? state_.streak + 1 : 0;
        if (move.turns_stock()) {
            if (move == kRedeal) state_.drawn = static_cast<std::uint8_t>(state_.size(kTalon));
            rules_.deals == Deals::to_waste ? turn_stock() : deal_row();
        } else if (move.is_pair()) {
            take(move.source);
            take(move.target);
            state_.cards_up += 2;
        } else if (move.source < kReserve && move.size > 1) {
            move_group(move);
        } else {
            if (move.source == kWaste) state_.drawn = move.size;
            put(move.target, take(move.source));
        }
        if (rules_.collects == Collects::whole_runs) collect_runs();
    }

    template <class Note>
    void send_safe_cards(bool from_waste, Note note) {
        for (int source; (source = safe_source(rules_, state_, from_waste)) >= 0;) {
            const int size = source == kWaste ? state_.drawn : 1;
            const Card face = take(source);
            const int target = foundation_for(rules_, state_, face);
            put(target, face);
            note(move_of(source, target, size));
        }
    }

    void collect_runs() {
        for (int column = 0; column < rules_.columns; ++column)
            while (ends_in_whole_run(state_.pile(column))) {
                state_.erase(column, state_.size(column) - kRanks, kRanks);
                state_.cards_up += kRanks;
                uncover(column);
            }
    }

private:
    Card take(int source) {
        if (source >= kFirstFoundation) return take_back(source - kFirstFoundation);
        if (source >= kFirstCell) return std::exchange(state_.cells[source - kFirstCell], kNoFace);
        const int pile = std::min(source, kTalon);
        if (source == kWaste) --state_.drawn;
        const int index = pile == kTalon ? state_.drawn : state_.size(pile) - 1;
        const Card face = state_.pile(pile)[index];
        state_.erase(pile, index, 1);
        uncover(pile);
        return face;
    }

    Card take_back(int slot) {
        const Card face = state_.tops[slot];
        if (rules_.foundations_swap) {
            const FacesByTop& takes = rules_.own_foundations[slot].takes;
            state_.tops[slot] = static_cast<Card>(std::ranges::find(takes, bit(face)) - takes.begin());
        } else {
            state_.tops[slot] = rules_.height[face] == 0 ? kNoFace
                                : rank_of(face) == kAce  ? face + kKing
                                                         : face - 1;
        }
        --state_.cards_up;
        look_at_foundations(rules_, state_);
        return face;
    }

    void put(int target, Card face) {
        if (target >= kFirstFoundation) {
            ++state_.cards_up;
            note_on_foundation(rules_, state_, target - kFirstFoundation, face);
            look_at_foundations(rules_, state_);
        } else if (target >= kFirstCell) {
            state_.cells[target - kFirstCell] = face;
        } else {
            state_.insert(target, target == kWaste ? state_.drawn++ : state_.size(target), &face, 1);
            changed_ |= bit(target);
        }
    }

    void move_group(Move move) {
        std::array<Card, kMaxCards> group;
        const int left = state_.size(move.source) - move.size;
        std::copy_n(state_.pile(move.source).data() + left, move.size, group.data());
        state_.erase(move.source, left, move.size);
        state_.insert(move.target, state_.size(move.target), group.data(), move.size);
        changed_ |= bit(move.target);
        uncover(move.source);
    }

    void uncover(int pile) {
        changed_ |= bit(pile);
        if (pile >= rules_.columns) return;
        if (state_.size(pile)) return turn_up(pile);
        if (rules_.refills && state_.size(kReserve)) return put(pile, take(kReserve));
        if (rules_.stock_fills && state_.size(kTalon)) return put(pile, take(state_.drawn ? kWaste : kStock));
        for (int column = 0; column < pile && !rules_.covers.empty(); ++column)
            if (has(rules_.covers[column], pile) && !is_covered(rules_, state_, column)) turn_up(column);
    }

    void turn_up(int column) {
        state_.cards[state_.starts[column + 1] - 1] %= kFaceDown;
        changed_ |= bit(column);
    }

    void turn_stock() {
        changed_ |= bit(kTalon);
        if (state_.stock_size()) {
            state_.drawn += std::min(rules_.draw_size(state_.pass), state_.stock_size());
        } else {
            if (rules_.redeal != Redeal::none) {
                redeal_columns(rules_, state_);
                changed_ |= bit(rules_.columns) - 1;
            }
            state_.drawn = 0;
            state_.pass += state_.pass < kMaxPasses;
        }
    }

    void deal_row() {
        const bool on_reserves = rules_.deals == Deals::reserves;
        const int end = rules_.columns + on_reserves * rules_.reserves;
        for (int pile = on_reserves * rules_.columns; pile < end && state_.stock_size(); ++pile)
            put(pile, take(kStock));
    }

    const Rules& rules_;
    State& state_;
    Bits changed_ = 0;
};

// Only the points that one win may have and another lack.
inline int points_for(const Rules& rules, const State& state, Move move) {
    const Points& points = rules.points;
    if (move.turns_stock()) return move == kRedeal && state.pass >= points.free_redeals ? points.redeal : 0;
    if (move.plays_waste()) return move.target < rules.columns ? points.waste_to_column : 0;
    if (move.source >= kFirstFoundation) return rules.come_back ? points.round_trip : 0;
    return move.target == kWaste ? state.streak * points.streak : 0;
}

// Makes the move and sends up the safe cards. Returns the piles that changed.
inline Bits step(const Game& game, State& state, Move move) {
    Turn turn(game.rules, state);
    turn.make(move);
    turn.send_safe_cards(!game.skips_round(), [](Move) {});
    return turn.changed();
}

inline State settled(const Game& game, State state, Line* line = nullptr) {
    Turn(game.rules, state).send_safe_cards(!game.skips_round(), [&](Move move) {
        if (line) line->push_back(move);
    });
    return state;
}

// A search's steps as a player makes them: with the draws that were left out, and the safe cards.
inline Line spelled_out(const Game& game, const State& start, const Line& steps) {
    Line line;
    State state = settled(game, start, &line);
    const auto make = [&](Move move) {
        Turn(game.rules, state).make(move);
        line.push_back(move);
    };
    for (Move move : steps) {
        if (move.plays_waste())
            while (state.drawn != move.size) make(state.stock_size() ? kDraw : kRedeal);
        while (move == kRedeal && state.stock_size()) make(kDraw);
        make(move);
        state = settled(game, state, &line);
    }
    return line;
}

}  // namespace solitaire::general
