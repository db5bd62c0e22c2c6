// How far a position looks from a win. It only orders the searches, and never proves anything.
#pragma once

#include "engine.hpp"

namespace solitaire::general {

// solver/weights.py lists these in the same order, and says what each is.
enum Weight {
    kColumnCard, kFaceDownCard, kFaceDownDepth, kLooseLink, kBreak, kRisingBreak, kBuriedKing, kLongRun,
    kColumn, kLowBase, kFirstBreak, kSecondBreak, kOverLower, kOverOwnSuit, kOverParent, kOverEveryParent,
    kBurial, kOverWanted, kStuckColumn, kNoSpace, kOneSpace, kCellCard, kHighCellCard, kNoCell, kUneven,
    kWasteCard, kLowWasteCard, kWasteOverOwnSuit, kWasteBreak, kStockCard, kReserveCard,
    kAction, kPatience, kCrowd, kWeights
};
using Weights = std::array<int, kWeights>;

class Costs {
public:
    struct OfPile {
        int cost = 0;
        Card lead = kNoFace;  // Of the run at its end, if moving that would mend a break.
    };
    using OfPiles = std::array<OfPile, kTalon + 1>;

    Costs(const Game& game, const Weights& weights) : game_(game), rules_(game.rules), weights_(weights) {
        for (int face = 0; face < kFaces; ++face) {
            builds_[face] = rules_.column_takes[face];
            joins_[face] = rules_.lifts_with[face] ? builds_[face] & rules_.lifts_with[face] : builds_[face];
            for (int other = face - rank_of(face), left = kRanks; left; ++other, --left)
                if (rules_.height[other] < rules_.height[face]) lower_in_suit_[face] |= bit(other);
        }
    }

    OfPiles of_piles(const State& state) const {
        OfPiles piles;
        for (int column = 0; column < rules_.columns; ++column) piles[column] = of_column(state, column);
        piles[kTalon] = of_talon(state);
        return piles;
    }

    // `piles` are those of a position that differs only in the `changed` ones.
    int total(const State& state, const OfPiles& piles, Bits changed) const {
        int cost = (has(changed, kTalon) ? of_talon(state) : piles[kTalon]).cost, spaces = 0;
        Faces taken = 0;
        std::array<Card, kMaxColumns> leads;
        for (int column = 0; column < rules_.columns; ++column) {
            const OfPile pile = has(changed, column) ? of_column(state, column) : piles[column];
            cost += pile.cost;
            leads[column] = pile.lead;
            spaces += !state.size(column);
            taken |= builds_[state.top(column) % kFaceDown];
        }
        taken |= state.wanted | bit(kNoFace);
        for (int column = 0; column < rules_.columns; ++column)
            cost += !has(taken, leads[column]) * weights_[kStuckColumn];
        cost += (spaces < 1) * weights_[kNoSpace] + (spaces < 2) * weights_[kOneSpace];
        return cost + state.size(kReserve) * weights_[kReserveCard] + of_cells(state) + of_foundations(state);
    }

private:
    // Weights that count ranks or depths are in these parts of a unit.
    static constexpr int kFine = 8;

    OfPile of_column(const State& state, int column) const {
        const Pile cards = state.pile(column);
        if (cards.empty()) return {};
        const Weights& w = weights_;
        const int held = static_cast<int>(cards.size());
        int cost = w[kColumn] + held * w[kColumnCard];
        int fine = (kKing - rank_of(cards[0] % kFaceDown)) * w[kLowBase];
        int lowest = kRanks, lowness = 0, breaks = 0, run = 0, wanted = 0;
        Faces beneath = 0;
        Card parent = kNoFace, lead = kNoFace;
        for (int at = 0; at < held; ++at) {
            const Card face = cards[at] % kFaceDown;
            const int height = rules_.height[face];
            if (cards[at] >= kFaceDown) {
                cost += w[kFaceDownCard];
                fine += at * w[kFaceDownDepth];
            }
            if (has(joins_[parent], face)) {
                fine -= ++run * w[kLongRun];
            } else if (at) {
                run = 0;
                lead = face;
                if (has(builds_[parent], face)) {
                    cost += w[kLooseLink];
                } else {
                    const Faces parents = rules_.parents[face];
                    ++breaks;
                    cost += w[kBreak] + (height > rules_.height[parent]) * w[kRisingBreak] +
                            (height == kKing) * w[kBuriedKing] + bool(parents & beneath) * w[kOverParent] +
                            (parents && !(parents & ~beneath)) * w[kOverEveryParent];
                    fine += lowness * w[kBurial] / kFine;
                }
            }
            cost += (height > lowest) * w[kOverLower] + bool(beneath & lower_in_suit_[face]) * w[kOverOwnSuit];
            fine += wanted * w[kOverWanted] * 2;
            wanted += has(state.wanted, face);
            lowest = std::min(lowest, height);
            lowness += kKing - height;
            beneath |= bit(face);
            parent = face;
        }
        return {cost + fine / kFine + (breaks > 0) * w[kFirstBreak] + (breaks > 1) * w[kSecondBreak], lead};
    }

    OfPile of_talon(const State& state) const {
        const Weights& w = weights_;
        if (!rules_.waste_plays) return {};
        if (game_.skips_draws) return {state.size(kTalon) * w[kWasteCard]};
        int cost = state.stock_size() * w[kStockCard] + state.drawn * w[kWasteCard], lowness = 0;
        Faces beneath = 0;
        Card parent = kNoFace;
        for (Card face : state.pile(kTalon).first(state.drawn)) {
            lowness += kKing - rules_.height[face];
            cost += bool(beneath & lower_in_suit_[face]) * w[kWasteOverOwnSuit] +
                    !has(builds_[face] | rules_.parents[face], parent) * w[kWasteBreak];
            beneath |= bit(face);
            parent = face;
        }
        return {cost + lowness * w[kLowWasteCard] / kFine};
    }

    int of_cells(const State& state) const {
        int used = 0, heights = 0;
        for (int cell = 0; cell < rules_.cells; ++cell) {
            if (state.cells[cell] == kNoFace) continue;
            ++used;
            heights += rules_.height[state.cells[cell]];
        }
        return used * weights_[kCellCard] + heights * weights_[kHighCellCard] / kFine +
               (used && used == rules_.cells) * weights_[kNoCell];
    }

    int of_foundations(const State& state) const {
        if (!rules_.rises_in_suit) return 0;
        int highest = 0;
        for (int slot = 0; slot < rules_.foundations; ++slot)
            if (state.tops[slot] != kNoFace) highest = std::max(highest, rules_.height[state.tops[slot]] + 1);
        return (highest * rules_.foundations - state.cards_up) * weights_[kUneven] / kFine;
    }

    const Game& game_;
    const Rules& rules_;
    Weights weights_;
    FacesByTop builds_{}, joins_{}, lower_in_suit_{};
};

// Makes a step from a position whose piles cost `piles`, and gives the cost of where it leads.
inline int cost_of_step(const Game& game, const Costs& costs, const Costs::OfPiles& piles, State& state,
                        Move move) {
    const Faces wanted = state.wanted;
    const Bits changed = step(game, state, move);
    return costs.total(state, piles, wanted == state.wanted ? changed : changed | (bit(kMaxColumns) - 1));
}

}  // namespace solitaire::general
