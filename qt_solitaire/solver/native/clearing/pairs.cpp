// The waste and the stock are one row. A cursor stands before the stock's top card, and a moment is a pass
// with a cursor. Two cards of the columns can be paired at any moment, so that is tried at the first only.
#include "searches.hpp"
#include "tableau.hpp"

namespace solitaire::clearing {
namespace {

constexpr int kMomentsInPass = 64, kMostPasses = 63, kNoCard = -1;

class PairSearch {
public:
    PairSearch(const Rules& rules, const State& start, Budget& budget)
        : rules_(rules), start_(start), budget_(budget), tableau_(rules, start), met_(budget) {
        const Bits all = bit(start.cards_in_piles()) - 1;
        for_each_bit(all, [&](int card) { of_rank_[rank(card)] |= bit(card); });
        if (rules.pair_sum == kRanks) kings_ = of_rank_[kKing];
        for_each_bit(all & ~kings_, [&](int card) {
            partners_[card] = of_rank_[rules.partner_rank(rank(card))] & ~bit(card);
        });
        // A card is never free while another that must go before it is still there.
        for_each_bit(tableau_.cards, [&](int card) {
            const Bits may_pair = rules.pairs_with_cover ? tableau_.lying_on(card) : 0;
            for_each_bit(tableau_.all_above(card) & ~may_pair, [&](int cover) {
                partners_[card] &= ~bit(cover);
                partners_[cover] &= ~bit(card);
            });
        });
    }

    std::optional<Line> run() {
        const Node root{bit(start_.cards_in_piles()) - 1, tableau_.free_at_start, start_.pass,
                        start_.starts[kTalon] + start_.drawn};
        if (!have_partners(root.left & ~kings_, root.left) || !wins(root)) return std::nullopt;
        return Line(backwards_.rbegin(), backwards_.rend());
    }

private:
    struct Node {
        Bits left, free;
        int pass, cursor;
    };

    int rank(int card) const { return rank_of(tableau_.face[card]); }
    Bits talon(const Node& node) const { return node.left & ~tableau_.cards; }
    Bits waste(const Node& node) const { return talon(node) & (bit(node.cursor) - 1); }
    Bits stock_top(const Node& node) const { return lowest_bit(talon(node) & ~waste(node)); }
    Bits waste_top(const Node& node) const { return std::bit_floor(waste(node)); }

    int moment(const Node& node) const {
        return node.pass * kMomentsInPass + static_cast<int>(std::bit_width(waste(node)));
    }

    bool have_partners(Bits cards, Bits left) const {
        for (cards &= left & tableau_.cards; cards; cards &= cards - 1)
            if (!(partners_[std::countr_zero(cards)] & left)) return false;
        return true;
    }

    bool wins(Node node) {
        if (!(rules_.goal == Goal::columns_cleared ? node.left & tableau_.cards : node.left)) return true;
        budget_.spend_node();
        // A king is nobody's partner, and without it every card is free as soon or sooner.
        if (const Bits kings = node.free & kings_) return wins_without(node, std::countr_zero(kings));
        const int earliest = met_.meet(node.left, moment(node));
        if (earliest <= moment(node)) return false;
        if (wins_by_pair(node, node.free, node.free)) return true;
        if (rules_.pairs_with_cover && wins_by_pair_with_cover(node)) return true;
        for (Line turns; moment(node) < earliest; budget_.spend_node()) {
            const Bits on_view = stock_top(node) | waste_top(node), kings = on_view & kings_;
            if (kings ? wins_without(node, std::countr_zero(kings))
                      : wins_by_pair(node, on_view, node.free) || wins_by_pair(node, on_view, on_view)) {
                backwards_.insert(backwards_.end(), turns.rbegin(), turns.rend());
                return true;
            }
            if (kings) return false;
            if (stock_top(node)) {
                node.cursor = static_cast<int>(std::bit_width(stock_top(node)));
                turns.push_back(kDraw);
            } else if (talon(node) && rules_.has_pass(node.pass + 1)) {
                node = {node.left, node.free, node.pass + 1, 0};
                turns.push_back(kRedeal);
            } else {
                break;
            }
        }
        return false;
    }

    bool wins_by_pair(const Node& node, Bits cards, Bits others) {
        for (; cards; cards &= cards - 1) {
            const int card = std::countr_zero(cards);
            others &= ~bit(card);
            for (Bits found = partners_[card] & others; found; found &= found - 1)
                if (wins_without(node, card, std::countr_zero(found))) return true;
        }
        return false;
    }

    bool wins_by_pair_with_cover(const Node& node) {
        for (Bits covered = node.left & tableau_.cards & ~node.free; covered; covered &= covered - 1) {
            const int card = std::countr_zero(covered);
            const Bits cover = tableau_.lying_on(card) & node.left;
            if (count(cover) == 1 && cover & node.free & partners_[card] &&
                wins_without(node, card, std::countr_zero(cover)))
                return true;
        }
        return false;
    }

    bool wins_without(const Node& node, int card, int partner = kNoCard) {
        Node next = node;
        for (int gone : {card, partner}) {
            if (gone == kNoCard) continue;
            next.left ^= bit(gone);
            next.free = tableau_.free_after(gone, next.free, next.left);
        }
        if (partner != kNoCard && !have_partners(of_rank_[rank(card)] | of_rank_[rank(partner)], next.left))
            return false;
        if (!wins(next)) return false;
        backwards_.push_back(move_for(node, card, partner));
        return true;
    }

    Move move_for(const Node& node, int card, int partner) const {
        const auto pile_of = [&](int of) {
            return has(tableau_.cards, of) ? int{tableau_.column[of]} : of < node.cursor ? kWaste : kStock;
        };
        const int pile = pile_of(card);
        if (partner == kNoCard)
            return move_of(pile, kFirstFoundation, pile == kWaste ? count(waste(node)) : 1);
        return pile_of(partner) == kStock ? move_of(kStock, pile, 0) : move_of(pile, pile_of(partner), 0);
    }

    const Rules& rules_;
    const State& start_;
    Budget& budget_;
    const Tableau tableau_;
    std::array<Bits, kRanks> of_rank_{};
    Bits kings_ = 0;  // Where they leave alone.
    std::array<Bits, kFaces> partners_{};
    EarliestMoments<12> met_;
    Line backwards_;
};

}  // namespace

bool is_pair_game(const Rules& rules, const State& start) {
    return only_clears(rules, start) && rules.collects == Collects::pairs && rules.cells == 0 &&
           ((rules.waste_plays && rules.stock_plays) || !start.size(kTalon)) && rules.passes >= 1 &&
           rules.passes <= kMostPasses;
}

std::optional<Line> search_pairs(const Rules& rules, const State& start, Budget& budget) {
    return PairSearch(rules, start, budget).run();
}

}  // namespace solitaire::clearing
