#include "deadlock.hpp"

#include "engine.hpp"

namespace solitaire::general {
namespace {

constexpr int kNever = kMaxCards;

// What could ever be so, for some copy of each face.
struct Facts {
    Faces free = 0;    // Nothing lies on it.
    Faces loose = 0;   // It is free, in a pile other than a column.
    Faces hosts = 0;   // It ends a column.
    Faces taken = 0;   // It can be built on a host, or put in an empty column that only takes some cards.
    Faces up = 0;      // It has left play.
    Faces in_run = 0;  // It lies on the next of its suit.
    Bits emptied = 0;  // Columns.
    int room = 0;      // For cards that nothing takes.

    bool operator==(const Facts&) const = default;
};

class Possibilities {
public:
    Possibilities(const Rules& rules, const State& state)
        : rules_(rules),
          state_(state),
          unique_(rules.has_twins ? 0 : kEveryFace),
          any_gap_(rules.column_takes[kNoFace] == kEveryFace) {
        for (Card face : state.pile(kTalon)) talon_ |= bit(face);
        for (Card face : state.pile(kReserve)) reserve_ |= bit(face);
        for (Card card : Pile(state.cards).first(state.starts[kTalon])) in_play_ |= bit(card % kFaceDown);
        for (Card face : state.cells) in_play_ |= bit(face) & kEveryFace;
        if (rules.goal != Goal::columns_cleared) in_play_ |= talon_;
        if (rules.goal == Goal::only_aces_left) in_play_ &= ~of_rank(kAce);
        for (int slot = 0; rules.rises_in_suit && slot < rules.foundations; ++slot)
            if (const Card top = state.tops[slot]; top != kNoFace) gone_ |= rules.before[top] | bit(top);
        if (rules.come_back) may_.free = gone_;
        if (rows_to_come(rules, state)) may_.hosts = may_.in_run = talon_;
    }

    bool include_a_win() {
        for (;;) {
            const Facts before = may_;
            stuck_ = 0;
            for (int column = 0; column < rules_.columns; ++column) look_down_column(column);
            look_off_the_columns();
            send_cards_up();
            if (!(in_play_ & (stuck_ | ~may_.up))) return true;
            make_room();
            if (may_ == before) return false;
        }
    }

private:
    // The room that a card goes on needing once it is off its pile.
    int room_for(Card face) const { return !has(may_.taken | may_.up, face); }

    void look_down_column(int column) {
        const Pile cards = state_.pile(column);
        const bool is_covered =
            !rules_.covers.empty() && rules_.covers[column] & ~may_.emptied && !rules_.pairs_with_cover;
        const bool takes_groups = any_gap_ ? may_.emptied || rules_.has_pocket : rules_.has_pocket;
        const Faces into_gap = may_.emptied && !any_gap_ ? rules_.column_takes[kNoFace] : 0;
        int to_free = is_covered ? kNever : 0, to_lift = to_free;  // The room in use by then.
        Faces carried = 0;  // Those above that can never get off it, and so can never take it.
        for (std::size_t at = cards.size(); at--;) {
            const Card face = cards[at] % kFaceDown;
            const Faces beneath = at ? bit(cards[at - 1] % kFaceDown) : 0;
            if (to_free < kNever)
                may_.hosts |= bit(face);
            else
                stuck_ |= bit(face);
            const bool has_place =
                !rules_.parks &&
                (has(into_gap, face) || rules_.sources[face] & may_.hosts & ~((carried | beneath) & unique_));
            const int to_wait = takes_groups ? to_lift : to_free;
            const int waiting = to_wait < may_.room ? to_wait + room_for(face) : kNever;
            to_free =
                std::min({has(may_.up, face) ? to_free : kNever, has_place ? to_lift : kNever, waiting});
            if (rules_.collects == Collects::whole_runs) look_at_run(face, beneath, to_free < kNever);
            carried = to_free < kNever ? 0 : carried | bit(face);
            // A group that needs room could as well have moved card by card.
            const bool joins = at && cards[at - 1] < kFaceDown && !rules_.by_room &&
                               has(rules_.lifts_with[cards[at - 1]], face);
            to_lift = std::min(to_free, joins ? to_lift : kNever);
        }
        if (to_free < kNever) may_.emptied |= bit(column);
        if (to_free == 0) cleared_ |= bit(column);
    }

    void look_at_run(Card face, Faces beneath, bool can_leave) {
        if (rank_of(face) == kKing || beneath == bit(face + 1) || (can_leave && can_join_run(face)))
            may_.in_run |= bit(face);
        else
            stuck_ |= bit(face);
    }

    bool can_join_run(Card face) const {
        return rank_of(face) == kKing ? has(may_.hosts, face)
                                      : has(rules_.sources[face] & may_.hosts, face + 1);
    }

    void look_off_the_columns() {
        for (Card face : state_.cells) may_.loose |= bit(face) & kEveryFace;
        for (int side = rules_.columns; side < rules_.sides_end; ++side)
            look_down_pile(state_.pile(side), side);
        const Faces refills = (rules_.refills ? reserve_ : 0) | (rules_.stock_fills ? talon_ : 0);
        if (may_.emptied) may_.hosts |= refills;
        if (!(may_.emptied && rules_.refills)) look_down_pile(state_.pile(kReserve), kReserve);
        const Faces stuck = stuck_;
        if (!(may_.emptied && rules_.stock_fills)) look_at_talon();
        if (rules_.goal == Goal::columns_cleared) stuck_ = stuck;
        may_.free |= may_.hosts | may_.loose;
        may_.hosts |= may_.free & (any_gap_ && may_.emptied ? kEveryFace : may_.taken);
        if (rules_.collects == Collects::whole_runs)
            for_each_bit(may_.free & ~may_.in_run, [&](int face) {
                if (can_join_run(static_cast<Card>(face))) may_.in_run |= bit(face);
            });
    }

    // Of a pile that only gives. The pocket gives whole groups.
    void look_down_pile(Pile cards, int pile) {
        const bool is_pocket = rules_.has_pocket && pile == rules_.sides_end - 1;
        int used = 0;
        for (std::size_t at = cards.size(); at--;) {
            (used <= may_.room || is_pocket ? may_.loose : stuck_) |= bit(cards[at]);
            used += room_for(cards[at]);
        }
    }

    void look_at_talon() {
        const Pile cards = state_.pile(kTalon);
        const bool is_last_pass = !rules_.has_pass(state_.pass + 1);
        if (!rules_.has_plain_waste() || rules_.deals != Deals::to_waste || rules_.draws.size() > 1) {
            may_.loose |= talon_;
        } else if (is_last_pass && rules_.draws[0] == 1) {
            look_down_pile(cards.first(state_.drawn), kWaste);
            for (Card face : cards.subspan(state_.drawn)) may_.loose |= bit(face);
        } else {
            look_at_draws(cards, is_last_pass);
        }
    }

    // A card comes to the top of the waste when the next one is played, or when a draw ends with it. For a
    // draw in a later pass, enough of the earlier cards must have been played.
    void look_at_draws(Pile cards, bool is_last_pass) {
        const int draw = rules_.draws[0], drawn = state_.drawn, size = static_cast<int>(cards.size());
        const Faces plays = may_.loose & (may_.room ? kEveryFace : may_.taken | may_.up);
        int played = 0;
        for (int at = 1; at <= size; ++at) {
            const bool shows = at == size || has(plays, cards[at]) ||
                               (at >= drawn && (at - drawn) % draw == 0) ||
                               (!is_last_pass && at % draw <= played);
            (shows ? may_.loose : stuck_) |= bit(cards[at - 1]);
            played += has(plays, cards[at - 1]);
        }
    }

    void make_room() {
        for_each_bit(may_.hosts & ~std::exchange(known_hosts_, may_.hosts),
                     [&](int host) { may_.taken |= rules_.column_takes[host]; });
        if (may_.emptied && !any_gap_) may_.taken |= rules_.column_takes[kNoFace];
        may_.room = rules_.cells + rules_.has_pocket + (any_gap_ ? count(cleared_) : 0);
        for (Card face : state_.cells) may_.room -= face != kNoFace && room_for(face);
    }

    void send_cards_up() {
        switch (rules_.collects) {
            case Collects::nothing:
                return build_foundations();
            case Collects::any_order:
                return fill_in_any_order();
            case Collects::whole_runs:
                for (int ace = 0; ace < kFaces; ace += kRanks)
                    if (has(may_.hosts, ace) && !(whole_suit(ace) & ~may_.in_run)) may_.up |= whole_suit(ace);
                return;
            case Collects::pairs:
                return for_each_bit(may_.free & ~may_.up, [&](int face) {
                    const int rank = rules_.partner_rank(face);
                    if (rank < 0 || of_rank(rank) & may_.free & ~(bit(face) & unique_)) may_.up |= bit(face);
                });
            case Collects::outranked:
                return for_each_bit(may_.free & ~may_.up, [&](int face) {
                    if (outranking(face) & may_.hosts) may_.up |= bit(face);
                });
        }
    }

    // Sends up all that could follow the cards that are wanted now.
    void follow(const FacesByTop& takes, Faces wanted) {
        for (Faces done = 0, next; (next = wanted & (may_.free | gone_) & ~done); done |= next) {
            may_.up |= next & may_.free;
            for_each_bit(next, [&](int face) { wanted |= takes[face]; });
        }
    }

    void build_foundations() {
        if (rules_.rises_in_suit) {
            // Cards that come back can go up again.
            const Faces again = rules_.come_back ? gone_ : 0;
            for (int suit = 0; suit < kSuits; ++suit) {
                Faces next = first_of_suit(rules_, suit, 1);
                while (next & (may_.free | gone_)) {
                    may_.up |= next & (may_.free | again);
                    next = rules_.foundation_takes[std::countr_zero(next)];
                }
            }
        } else {
            for (int slot = 0; slot < rules_.foundations; ++slot)
                follow(rules_.own_foundations.empty() ? rules_.foundation_takes
                                                      : rules_.own_foundations[slot].takes,
                       taken_by(rules_, state_, slot));
        }
        if (rules_.waste_takes == FacesByTop{}) return;
        Faces wanted = rules_.waste_takes[kNoFace];
        for_each_bit(talon_, [&](int face) { wanted |= rules_.waste_takes[face]; });
        follow(rules_.waste_takes, wanted);
    }

    // Each suit that is still to be started might be the next.
    void fill_in_any_order() {
        const Faces up = state_.up | may_.up;
        Faces started = 0, allowed = kEveryFace;
        for (int slot = 0; slot < rules_.foundations && state_.tops[slot] != kNoFace; ++slot) {
            const int ace = state_.tops[slot] - rank_of(state_.tops[slot]);
            may_.up |= allowed & whole_suit(ace) & may_.free;
            started |= whole_suit(ace);
            allowed = ((up & whole_suit(ace)) >> ace) * of_rank(kAce);
        }
        for_each_bit(of_rank(rank_of(state_.tops[0])) & may_.free & ~started,
                     [&](int first) { may_.up |= allowed & whole_suit(first - rank_of(first)) & may_.free; });
    }

    const Rules& rules_;
    const State& state_;
    const Faces unique_;
    const bool any_gap_;
    Faces talon_ = 0, reserve_ = 0, gone_ = 0;
    Faces in_play_ = 0;  // Those that must leave it.
    Facts may_;
    Faces known_hosts_ = 0;
    Faces stuck_ = 0;   // Some copy could not yet leave play, even if another could.
    Bits cleared_ = 0;  // Columns that could be emptied with no card left waiting.
};

}  // namespace

bool is_deadlocked(const Rules& rules, const State& state) {
    return !rules.may_redeal(state.pass) && !rules.foundations_swap &&
           !Possibilities(rules, state).include_a_win();
}

}  // namespace solitaire::general
