#include "searches.hpp"
#include "tableau.hpp"

namespace solitaire::clearing {
namespace {

constexpr Bits kBeforeDraw = 63;  // In place of a kind of top card.

class ChainSearch {
public:
    ChainSearch(const Rules& rules, const State& start, Budget& budget)
        : start_(start),
          budget_(budget),
          tableau_(rules, start),
          target_(rules.foundations ? kFirstFoundation : kWaste),
          met_(budget) {
        const FacesByTop& takes = rules.foundations ? rules.foundation_takes : rules.waste_takes;
        for (int top = 0; top <= kNoFace; ++top) {
            kind_[top] = static_cast<int>(std::ranges::find(takes, takes[top]) - takes.begin());
            for_each_bit(tableau_.cards, [&](int card) {
                if (has(takes[top], tableau_.face[card])) follows_[top] |= bit(card);
            });
        }
        for_each_bit(tableau_.cards, [&](int card) { of_kind_[kind_[tableau_.face[card]]] |= bit(card); });
        for (int drawn = start.size(kTalon) - 1; drawn >= start.drawn; --drawn)
            follows_stock_[drawn] = follows_stock_[drawn + 1] | follows_[start.talon_card(drawn)];
    }

    std::optional<Line> run() {
        const Card top = target_ == kWaste ? start_.waste_top() : start_.tops[0];
        if (!wins(tableau_.cards, tableau_.free_at_start, top, start_.drawn)) return std::nullopt;
        return Line(backwards_.rbegin(), backwards_.rend());
    }

private:
    bool wins(Bits left, Bits free, Card top, int drawn) {
        if (!left) return true;
        if (!can_reach_all(left, top, drawn)) return false;
        if (wins_by_play(left, free, top, drawn)) return true;
        if (drawn == start_.size(kTalon)) return false;
        const int end = std::min(start_.size(kTalon), met_.meet(left << 6 | kBeforeDraw, drawn));
        for (int next = drawn; next < end; ++next) {
            if (!wins_by_play(left, free, start_.talon_card(next), next + 1)) continue;
            backwards_.insert(backwards_.end(), static_cast<std::size_t>(next + 1 - drawn), kDraw);
            return true;
        }
        return false;
    }

    bool wins_by_play(Bits left, Bits free, Card top, int drawn) {
        budget_.spend_node();
        Bits choices = free & follows_[top];
        if (!choices || met_.meet(left << 6 | static_cast<Bits>(kind_[top]), drawn) <= drawn) return false;
        for (; choices; choices &= choices - 1) {
            const int card = std::countr_zero(choices);
            const Bits rest = left ^ bit(card);
            if (!wins(rest, tableau_.free_after(card, free, rest), tableau_.face[card], drawn)) continue;
            backwards_.push_back(move_of(tableau_.column[card], target_));
            return true;
        }
        return false;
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
    const int target_;
    std::array<int, kFaces + 1> kind_{};  // The first face that takes the same cards.
    std::array<Bits, kFaces + 1> follows_{}, of_kind_{}, follows_stock_{};
    EarliestMoments<6> met_;
    Line backwards_;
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
