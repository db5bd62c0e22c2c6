#include "searches.hpp"
#include "tableau.hpp"

namespace solitaire::clearing {
namespace {

constexpr Bits kBeforeDraw = 63;  // In place of a kind of top card.

// Where each card follows one a rank higher or lower, and no stock is left, the cards leave in one walk round
// the ranks. As 13 is odd, the ranks to be visited and the two ends fix how often the walk steps between each
// two neighbours. No such number may be negative, and the steps must hang together.
class Walk {
public:
    // With one more visit to that rank, or one fewer.
    void add(int rank, int visits) {
        for (int gap = 0; gap < kLanes; ++gap)
            twice_[gap] += static_cast<Lane>(2 * visits * kSigns[rank][gap]);
    }

    bool is_possible(int first, int last) const {
        Lanes steps;
        Lane signs = 0;
        for (int gap = 0; gap < kLanes; ++gap) {
            steps[gap] = static_cast<Lane>(twice_[gap] + kSigns[first][gap] - kSigns[last][gap]);
            signs |= steps[gap];
        }
        if (signs < 0) return false;
        int stretches = 0;
        for (int gap = 0; gap < kRanks; ++gap) stretches += !steps[gap] && steps[gap == kKing ? 0 : gap + 1];
        return stretches <= 1;
    }

private:
    static constexpr int kLanes = 16;
    using Lane = std::int16_t;
    using Lanes = std::array<Lane, kLanes>;  // For the step from each rank to the next.

    // What a visit adds: 1 on both sides of its rank, and from there on -1 and 1 by turns.
    static constexpr auto kSigns = [] {
        std::array<Lanes, kRanks> signs{};
        for (int rank = 0; rank < kRanks; ++rank)
            for (int ahead = 0; ahead < kRanks; ++ahead)
                signs[rank][(rank + ahead) % kRanks] = ahead % 2 ? -1 : 1;
        return signs;
    }();

    Lanes twice_{};
};

// A card goes to a cell only when one beneath it is to be played. So the cards that are left say which are in
// the cells: those that lay above one that has gone.
class ChainSearch {
public:
    ChainSearch(const Rules& rules, const State& start, Budget& budget)
        : start_(start),
          budget_(budget),
          tableau_(rules, start),
          target_(rules.foundations ? kFirstFoundation : kWaste),
          cells_(rules.cells),
          met_(budget) {
        const FacesByTop& takes = rules.foundations ? rules.foundation_takes : rules.waste_takes;
        for (int top = 0; top <= kNoFace; ++top) {
            kind_[top] = static_cast<int>(std::ranges::find(takes, takes[top]) - takes.begin());
            for_each_bit(tableau_.cards, [&](int card) {
                if (has(takes[top], tableau_.face[card])) follows_[top] |= bit(card);
            });
        }
        for_each_bit(tableau_.cards, [&](int card) {
            const Card face = tableau_.face[card];
            of_kind_[kind_[face]] |= bit(card);
            above_[card] = tableau_.all_above(card);
            for_each_bit(above_[card], [&](int cover) { ++depth_[cover]; });
            walk_.add(rank_of(face), 1);
            walks_ &= !(takes[face] & ~of_rank((face + 1) % kRanks) & ~of_rank((face + kKing) % kRanks));
        });
        for_each_bit(tableau_.cards, [&](int card) {
            if (cells_ || !depth_[card]) may_be_last_[rank_of(tableau_.face[card])] |= bit(card);
        });
        for (int drawn = start.size(kTalon) - 1; drawn >= start.drawn; --drawn)
            follows_stock_[drawn] = follows_stock_[drawn + 1] | follows_[start.talon_card(drawn)];
    }

    std::optional<Line> run() {
        const Card top = target_ == kWaste ? start_.waste_top() : start_.tops[0];
        if (!wins({tableau_.cards, tableau_.in_cells}, top, start_.drawn)) return std::nullopt;
        return line();
    }

private:
    struct Cards {
        Bits left, held;
    };
    static constexpr int kDrawStep = -1;

    bool wins(Cards cards, Card top, int drawn) {
        if (!cards.left) return true;
        const bool has_stock = drawn < start_.size(kTalon);
        if (!has_stock && walks_ && top != kNoFace ? !can_walk(cards.left, top)
                                                   : !can_reach_all(cards.left, top, drawn))
            return false;
        if (wins_by_play(cards, top, drawn)) return true;
        if (!has_stock) return false;
        const int end = std::min(start_.size(kTalon), met_.meet(cards.left << 6 | kBeforeDraw, drawn));
        for (int next = drawn; next < end; ++next) {
            if (!wins_by_play(cards, start_.talon_card(next), next + 1)) continue;
            backwards_.insert(backwards_.end(), static_cast<std::size_t>(next + 1 - drawn), kDrawStep);
            return true;
        }
        return false;
    }

    bool wins_by_play(Cards cards, Card top, int drawn) {
        budget_.spend_node();
        Bits choices = in_reach(cards, cards.left & follows_[top]);
        if (!choices || met_.meet(cards.left << 6 | static_cast<Bits>(kind_[top]), drawn) <= drawn)
            return false;
        while (choices) {
            const int card = likeliest(cards, choices);
            const Card face = tableau_.face[card];
            const Bits rest = cards.left ^ bit(card);
            choices ^= bit(card);
            walk_.add(rank_of(face), -1);
            if (wins({rest, (cards.held | above_[card]) & rest}, face, drawn)) {
                backwards_.push_back(card);
                return true;
            }
            walk_.add(rank_of(face), 1);
        }
        return false;
    }

    // A free card that covers nothing can wait while another of its kind is free: the two can swap turns.
    Bits in_reach(Cards cards, Bits wanted) const {
        Bits found = 0;
        for_each_bit(wanted, [&](int card) {
            const Bits held = (cards.held | above_[card]) & cards.left & ~bit(card);
            if (!held || (cells_ && count(held) <= cells_)) found |= bit(card);
        });
        for_each_bit(found, [&](int card) {
            if (!depth_[card] && !cells_ && found & of_kind_[kind_[tableau_.face[card]]] & ~bit(card))
                found ^= bit(card);
        });
        return found;
    }

    int likeliest(Cards cards, Bits choices) const {
        int best = 0, best_worth = -1000;
        for_each_bit(choices, [&](int card) {
            const int worth =
                depth_[card] + 10 * has(cards.held, card) - 10 * bool(above_[card] & cards.left);
            if (worth > best_worth) best = card, best_worth = worth;
        });
        return best;
    }

    bool can_walk(Bits left, Card top) const {
        for (int last = 0; last < kRanks; ++last)
            if (left & may_be_last_[last] && walk_.is_possible(rank_of(top), last)) return true;
        return false;
    }

    Line line() const {
        Line moves;
        Bits left = tableau_.cards;
        auto pile = tableau_.column;
        const auto free_cell = [&] {
            Bits used = 0;
            for_each_bit(left, [&](int card) { used |= bit(pile[card]); });
            return kFirstCell + std::countr_one(used >> kFirstCell);
        };
        for (auto step = backwards_.rbegin(); step != backwards_.rend(); ++step) {
            if (*step == kDrawStep) {
                moves.push_back(kDraw);
                continue;
            }
            for (Bits covers = above_[*step] & left; covers; covers ^= std::bit_floor(covers)) {
                const int cover = static_cast<int>(std::bit_width(covers)) - 1;
                if (pile[cover] >= kFirstCell) continue;
                moves.push_back(move_of(pile[cover], free_cell()));
                pile[cover] = moves.back().target;
            }
            moves.push_back(move_of(pile[*step], target_));
            left ^= bit(*step);
        }
        return moves;
    }

    // Every card leaves at the end of a chain that starts at the top card or in the stock.
    bool can_reach_all(Bits left, Card top, int drawn) const {
        Bits reached = (follows_[top] | follows_stock_[drawn]) & left;
        for (Bits followed = 0; reached != left;) {
            if (!(reached & ~followed)) return false;
            const int kind = kind_[tableau_.face[std::countr_zero(reached & ~followed)]];
            followed |= of_kind_[kind];
            reached |= follows_[kind] & left;
        }
        return true;
    }

    const State& start_;
    Budget& budget_;
    const Tableau tableau_;
    const int target_, cells_;
    std::array<Bits, kFaces> above_{};
    std::array<int, kFaces> depth_{};  // How many cards lie beneath each.
    std::array<Bits, kRanks> may_be_last_{};
    bool walks_ = true;
    Walk walk_;
    std::array<int, kFaces + 1> kind_{};  // The first face that takes the same cards.
    std::array<Bits, kFaces + 1> follows_{}, of_kind_{}, follows_stock_{};
    EarliestMoments<6> met_;
    std::vector<int> backwards_;  // The cards played, and the draws.
};

}  // namespace

bool is_chain_game(const Rules& rules, const State& start) {
    const bool has_one_target = rules.waste_takes == FacesByTop{}
                                    ? rules.foundations == 1 && !start.size(kTalon)
                                    : rules.foundations == 0;
    return only_clears(rules, start) && rules.collects == Collects::nothing && has_one_target &&
           rules.passes == 1 && !rules.waste_plays && !rules.stock_plays;
}

std::optional<Line> search_chains(const Rules& rules, const State& start, Budget& budget) {
    return ChainSearch(rules, start, budget).run();
}

}  // namespace solitaire::clearing
