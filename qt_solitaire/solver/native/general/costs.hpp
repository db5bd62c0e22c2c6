// The cost function: how far a position looks from a win. It orders the searches, and proves nothing.
#pragma once

#include <limits>

#include "../storage.hpp"
#include "parking.hpp"

namespace solitaire::general {

// solver/weights.py lists these in the same order, and says what each is.
enum Weight {
    kColumnCard,
    kFaceDownCard,
    kFaceDownDepth,
    kLooseLink,
    kRisingLink,
    kBreak,
    kRisingBreak,
    kBuriedKing,
    kLongRun,
    kColumn,
    kLowBase,
    kFirstBreak,
    kSecondBreak,
    kOverLower,
    kOverOwnSuit,
    kOverParent,
    kOverEveryParent,
    kBurial,
    kOverWanted,
    kOverNextWanted,
    kStuckColumn,
    kNoSpace,
    kOneSpace,
    kCellCard,
    kHighCellCard,
    kNoCell,
    kUneven,
    kWasteCard,
    kLowWasteCard,
    kWasteOverOwnSuit,
    kWasteBreak,
    kVeryLowWasteCard,
    kWasteTwins,
    kWasteBurial,
    kStockCard,
    kReserveCard,
    kAction,
    kRut,
    kPatience,
    kCrowd,
    kProofShare,
    kWeights
};
using Weights = std::array<int, kWeights>;

// A little different for each seed, so that each try goes its own way. `wildly` adds a factor of up to four.
inline Weights shaken(Weights weights, Bits seed, bool wildly = false) {
    constexpr int kPercent = 50;
    if (!seed) return weights;
    for (int at = 0; at < kAction; ++at) {
        const int shake = static_cast<int>(scramble(seed * kWeights + at) % (2 * kPercent + 1));
        weights[at] += weights[at] * (shake - kPercent) / 100;
        if (wildly) weights[at] = (weights[at] << scramble(~seed * kWeights + at) % 5) / 4;
    }
    // These two vary more: by a half to twice, and by a quarter to four times.
    weights[kPatience] = (weights[kPatience] << scramble(seed * kWeights + kPatience) % 3) / 2;
    weights[kCrowd] = (weights[kCrowd] << scramble(seed * kWeights + kCrowd) % 5) / 4;
    return weights;
}

// Surveys one position, and then gives the cost of each position that is a step from it.
class Costs {
public:
    static constexpr int kNotPlain = std::numeric_limits<int>::max();  // An optional is slow to return.

    Costs(const Game& game, const Weights& weights)
        : game_(game), rules_(game.rules), weights_(weights), columns_(rules_.columns, Tallies(1)) {
        for (Tallies& tallies : columns_) tallies.reserve(2 * kRanks);
    }

    // One position is much like the last, so only the cards that differ are counted again.
    void survey(const State& state) {
        for (int column = 0; column < rules_.columns; ++column) {
            const Pile cards = state.pile(column);
            Tallies& tallies = columns_[column];
            const std::size_t same = cards_tallied(tallies, cards, state.wanted);
            tallies.resize(same + 1);
            for (Card card : cards.subspan(same))
                add(tallies.emplace_back(tallies.back()), card, state.wanted);
            ends_[column] = end_of(tallies.back());
        }
        state_ = &state;
        wanted_ = state.wanted;
        talon_ = of_talon(state);
        off_the_columns_ = talon_ + of_other_piles(state);
    }

    // `changed` are the piles in which `next` differs from the surveyed position.
    int of_next(const State& next, Bits changed) {
        for (int column = 0; column < rules_.columns; ++column) {
            next_ends_[column] = ends_[column];
            if (!has(changed, column) && !(ends_[column].faces & newly_wanted(next.wanted))) continue;
            const Pile cards = next.pile(column);
            const std::size_t same = cards_tallied(columns_[column], cards, next.wanted);
            Tally tally = columns_[column][same];
            for (Card card : cards.subspan(same)) add(tally, card, next.wanted);
            next_ends_[column] = end_of(tally);
        }
        const int talon = has(changed, kTalon) ? of_talon(next) : talon_;
        return of_columns(next_ends_, next.wanted) + talon + of_other_piles(next);
    }

    // Most moves only shift cards among columns and cells, and are costed without being made.
    int of_plain(Move move) {
        const State& state = *state_;
        const bool from_cell = is_cell(move.source), to_cell = is_cell(move.target);
        if (move.is_pair() || !(from_cell || move.source < rules_.columns) ||
            !(to_cell || move.target < rules_.columns) || !rules_.covers.empty() || rules_.parks)
            return kNotPlain;
        if (to_cell && rules_.goal == Goal::columns_cleared) return kNotPlain;  // It may win.
        const Pile group = from_cell ? Pile(&state.cells[move.source - kFirstCell], 1)
                                     : state.pile(move.source).last(move.size);
        Tally left, grown;
        if (!from_cell) {
            left = tally_of_first(move.source, state.size(move.source) - move.size);
            if (has(state.safe, left.top) || (left.top == kNoFace && (rules_.refills || rules_.stock_fills)))
                return kNotPlain;
        }
        if (!to_cell) {
            grown = tally_of_first(move.target, state.size(move.target));
            for (Card card : group) add(grown, card, state.wanted);
        }
        if (rules_.collects == Collects::whole_runs && std::max(left.run, grown.run) >= kKing)
            return kNotPlain;
        End spare, &source = from_cell ? spare : ends_[move.source],
                   &target = to_cell ? spare : ends_[move.target];
        const End old_source = std::exchange(source, end_of(left)),
                  old_target = std::exchange(target, end_of(grown));
        int cost = of_columns(ends_, state.wanted) + off_the_columns_;
        source = old_source;
        target = old_target;
        if (from_cell || to_cell) {
            const auto free = std::count(state.cells.begin(), state.cells.begin() + rules_.cells, kNoFace);
            const int change = of_cell(group[0]) + (free == to_cell) * weights_[kNoCell];
            cost += to_cell ? change : -change;
        }
        return cost;
    }

private:
    // Weights that count ranks or depths are in these parts of a unit.
    static constexpr int kFine = 8;

    // A column, counted from its buried end up to some card.
    struct Tally {
        Faces faces = 0;
        int cost = 0, fine = 0, lowness = 0;
        int card = kNoFace, top = kNoFace, lead = kNoFace;
        int lowest = kRanks, breaks = 0, run = 0, wanted = 0, next_wanted = 0, face_down = 0;
    };
    using Tallies = std::vector<Tally>;  // For no card, for one, for two...

    struct End {
        Faces faces = 0, takes = 0;
        int cost = 0;
        int lead = kNoFace;  // Of the last run, unless that is the whole column.
    };
    using Ends = std::array<End, kMaxColumns>;

    static bool is_cell(int pile) { return pile >= kFirstCell && pile < kFirstFoundation; }

    // Or no longer wanted; now or next.
    Faces newly_wanted(Faces wanted) const { return (wanted ^ wanted_) | (wanted ^ wanted_) << 1; }

    // How many of the first cards have a tally that still holds.
    std::size_t cards_tallied(const Tallies& tallies, Pile cards, Faces wanted) const {
        const std::size_t most = std::min(cards.size(), tallies.size() - 1);
        std::size_t same = 0;
        while (same < most && tallies[same + 1].card == cards[same] &&
               !(tallies[same + 1].faces & newly_wanted(wanted)))
            ++same;
        return same;
    }

    // It multiplies where it might branch, as no processor could guess these branches.
    void add(Tally& tally, Card card, Faces wanted) const {
        const Weights& w = weights_;
        const Card face = card % kFaceDown;
        const int height = rules_.height[face], down = card / kFaceDown;
        const Faces parents = rules_.parents[face], beneath = tally.faces;
        const bool joins = has(rules_.joins[tally.top], face),
                   builds = has(rules_.in_order_on[tally.top], face);
        if (!beneath) {
            tally.cost += w[kColumn];
            tally.fine += (kKing - rank_of(face)) * w[kLowBase];
        } else {
            const bool rises = height > rules_.height[tally.top];
            const int for_break = w[kBreak] + rises * w[kRisingBreak] + (height == kKing) * w[kBuriedKing] +
                                  bool(parents & beneath) * w[kOverParent] +
                                  (bool(parents) & !(parents & ~beneath)) * w[kOverEveryParent];
            tally.run = joins * (tally.run + 1);
            tally.lead = face + joins * (tally.lead - face);
            tally.breaks += !builds;
            tally.cost += !builds * for_break + (builds & !joins) * w[kLooseLink] +
                          (builds & rises) * w[kRisingLink] + (height > tally.lowest) * w[kOverLower] +
                          bool(beneath & rules_.before[face]) * w[kOverOwnSuit];
            tally.fine += !builds * tally.lowness * w[kBurial] / kFine - tally.run * w[kLongRun] +
                          2 * tally.wanted * w[kOverWanted] + 2 * tally.next_wanted * w[kOverNextWanted];
        }
        tally.cost += w[kColumnCard] + down * w[kFaceDownCard];
        tally.fine += down * tally.face_down * w[kFaceDownDepth];
        tally.face_down += down;
        tally.wanted += has(wanted, face);
        tally.next_wanted += has(wanted << 1, face);
        tally.lowest = std::min(tally.lowest, height);
        tally.lowness += kKing - height;
        tally.faces |= bit(face);
        tally.top = face;
        tally.card = card;
    }

    // Of the surveyed column's first cards, with the last of them turned up.
    Tally tally_of_first(int column, int cards) const {
        Tally tally = columns_[column][cards];
        if (tally.card >= kFaceDown) {
            tally.cost -= weights_[kFaceDownCard];
            tally.fine -= --tally.face_down * weights_[kFaceDownDepth];
        }
        return tally;
    }

    End end_of(const Tally& tally) const {
        const int for_breaks =
            (tally.breaks > 0) * weights_[kFirstBreak] + (tally.breaks > 1) * weights_[kSecondBreak];
        return {tally.faces, rules_.in_order_on[tally.top], tally.cost + tally.fine / kFine + for_breaks,
                tally.lead};
    }

    int of_columns(const Ends& ends, Faces wanted) const {
        int cost = 0, spaces = 0, stuck = 0;
        Faces taken = wanted | bit(kNoFace);
        for (int column = 0; column < rules_.columns; ++column) {
            cost += ends[column].cost;
            taken |= ends[column].takes;
            spaces += !ends[column].faces;
        }
        for (int column = 0; column < rules_.columns; ++column) stuck += !has(taken, ends[column].lead);
        return cost + stuck * weights_[kStuckColumn] + (spaces < 1) * weights_[kNoSpace] +
               (spaces < 2) * weights_[kOneSpace];
    }

    int of_talon(const State& state) const {
        const Weights& w = weights_;
        if (!rules_.waste_plays) return 0;
        if (game_.skips_round()) return state.size(kTalon) * w[kWasteCard];
        int cost = state.stock_size() * w[kStockCard] + state.drawn * w[kWasteCard], fine = 0,
            lowness_beneath = 0;
        Faces beneath = 0;
        Card parent = kNoFace;
        for (Card face : state.pile(kTalon).first(state.drawn)) {
            const int height = rules_.height[face], lowness = kKing - height;
            fine += lowness * (w[kLowWasteCard] + has(beneath, face) * w[kWasteTwins]) +
                    lowness * lowness * w[kVeryLowWasteCard] / kFine +
                    lowness_beneath * (height + kRanks) / kRanks * w[kWasteBurial] / kFine;
            lowness_beneath += lowness;
            cost += bool(beneath & rules_.before[face]) * w[kWasteOverOwnSuit] +
                    !has(rules_.in_order_on[face] | rules_.parents[face], parent) * w[kWasteBreak];
            beneath |= bit(face);
            parent = face;
        }
        return cost + fine / kFine;
    }

    int of_cell(Card face) const {
        return weights_[kCellCard] + rules_.height[face] * weights_[kHighCellCard] / kFine;
    }

    // A lone card in a reserve is in no other card's way. Anything in the pocket is.
    int of_side(const State& state, int side) const {
        int cost = 0, lowest = kRanks;
        for (Card face : state.pile(side)) {
            cost += weights_[kColumnCard] + (lowest < kRanks) * weights_[kBreak] +
                    (rules_.height[face] > lowest) * weights_[kOverLower];
            lowest = std::min(lowest, rules_.height[face]);
        }
        return cost + (cost && side == rules_.columns + rules_.reserves) * 2 * weights_[kCellCard];
    }

    int of_other_piles(const State& state) const {
        int cost = state.size(kReserve) * weights_[kReserveCard], used = 0, highest = 0;
        for (int side = rules_.columns; side < rules_.sides_end; ++side) cost += of_side(state, side);
        for (int cell = 0; cell < rules_.cells; ++cell) {
            if (state.cells[cell] == kNoFace) continue;
            cost += of_cell(state.cells[cell]) + (++used == rules_.cells) * weights_[kNoCell];
        }
        if (rules_.parks) cost += parked_disorder(rules_, state) * weights_[kLooseLink] / kFine;
        if (!rules_.rises_in_suit) return cost;
        for (int slot = 0; slot < rules_.foundations; ++slot)
            if (state.tops[slot] != kNoFace) highest = std::max(highest, rules_.height[state.tops[slot]] + 1);
        return cost + (highest * rules_.foundations - state.cards_up) * weights_[kUneven] / kFine;
    }

    const Game& game_;
    const Rules& rules_;
    Weights weights_;

    const State* state_ = nullptr;
    Faces wanted_ = 0;
    std::vector<Tallies> columns_;
    Ends ends_, next_ends_;
    int talon_ = 0, off_the_columns_ = 0;
};

}  // namespace solitaire::general
