#include "dominance.hpp"

namespace solitaire::general {
namespace {

// Any two cards take the same cards or none in common, and an empty column does not tell those apart.
bool has_twin_parents(const Rules& rules) {
    const auto parents = std::span(rules.column_takes).first(kFaces);
    return std::ranges::all_of(parents, [&](Faces children) {
        const Faces into_gap = children & rules.column_takes[kNoFace];
        return (!into_gap || into_gap == children) && std::ranges::all_of(parents, [&](Faces others) {
                   return others == children || !(others & children);
               });
    });
}

// Where building goes round the corner, a long run may hold its own parent's twin, and not be free to hop.
bool builds_in_circles(const Rules& rules) {
    Faces reached = kEveryFace;
    for (int length = 0; length < kRanks; ++length)
        for_each_bit(std::exchange(reached, 0), [&](int face) { reached |= rules.column_takes[face]; });
    return reached;
}

int cards_in_play(const State& state, Faces faces) {
    const auto is_one = [&](Card card) { return has(faces, card % kFaceDown); };
    return static_cast<int>(std::ranges::count_if(Pile(state.cards).first(state.cards_in_piles()), is_one) +
                            std::ranges::count_if(state.cells, is_one));
}

// The first card of what leaves the pile.
Card lead_of(const State& state, int source, int size) {
    if (source >= kFirstFoundation) return state.tops[source - kFirstFoundation];
    if (source >= kFirstCell) return state.cells[source - kFirstCell];
    if (source == kStock) return state.talon_card(state.drawn);
    return source == kWaste ? state.talon_card(size - 1) : state.pile(source)[state.size(source) - size];
}

}  // namespace

Dominance::Dominance(const Game& game) : game_(game), rules_(game.rules) {
    const bool builds_up = rules_.collects == Collects::nothing || rules_.collects == Collects::any_order;
    forces_ = !rules_.rises_in_suit && !rules_.come_back && !rules_.foundations_swap && !rules_.stock_fills &&
              rules_.collects != Collects::whole_runs && rules_.waste_takes == FacesByTop{} &&
              (rules_.collects != Collects::nothing || !rules_.own_foundations.empty());
    has_free_stock_ = game.skips_round() && rules_.draws[0] == 1;
    plays_can_wait_ = builds_up && (has_free_stock_ || rules_.reserves) && !rules_.has_pocket;
    runs_hop_ = builds_up && !rules_.by_room && !rules_.one_or_all && !rules_.has_pocket && !rules_.parks &&
                rules_.column_limit >= rules_.cards_to_win && rules_.waste_takes == FacesByTop{} &&
                std::equal(rules_.column_takes.begin(), rules_.column_takes.begin() + kFaces,
                           rules_.lifts_with.begin()) &&
                has_twin_parents(rules_) && !builds_in_circles(rules_);
}

void Dominance::prune(const State& state, Line& moves) const {
    if (rules_.may_redeal(state.pass)) return;
    if (forces_) {
        Faces in_play = 0;
        for (Move move : moves) {
            if (!move.is_pair() && move.target < kFirstFoundation) continue;
            if (!in_play) in_play = faces_in_play(state);
            if (!is_forced(state, move, in_play)) continue;
            if (!move.plays_waste() || has_free_stock_ || move.size == state.drawn)
                return moves.assign(1, move);
            // It is not on view yet, but no line need draw past it.
            std::erase_if(moves, [move](Move other) {
                return other == kRedeal || (other.plays_waste() && other.size >= move.size && other != move);
            });
            break;
        }
    }
    if (runs_hop_ && !rows_to_come(rules_, state)) drop_hops(state, moves);
    if (plays_can_wait_ && (rules_.deals == Deals::to_waste || !state.stock_size()))
        drop_idle_plays(state, moves);
}

// Cards leave play at once if they are of no further use, and take no other card's place. safe_cards.hpp does
// this for foundations that rise in suit.
bool Dominance::is_forced(const State& state, Move move, Faces in_play) const {
    const int size = move.is_pair() && move.source == kWaste ? state.drawn : std::max<int>(move.size, 1);
    if (!may_take_early(state, move.source)) return false;
    const Card face = lead_of(state, move.source, size);
    if (rules_.collects == Collects::nothing)
        return has_own_place(state, face, move.target - kFirstFoundation, in_play);
    if (!is_spare(state, face, in_play)) return false;
    if (rules_.collects == Collects::any_order) return state.tops[move.target - kFirstFoundation] != kNoFace;
    if (rules_.collects == Collects::outranked)
        return tops_stay_free(state) || !(in_play & (bit(face) - bit(face - rank_of(face) + 1)));
    if (!move.is_pair()) return true;
    const int other_size = move.target == kWaste ? state.drawn : 1;
    if (!may_take_early(state, move.target)) return false;
    const Card partner = lead_of(state, move.target, other_size);
    return is_spare(state, partner, in_play) &&
           cards_in_play(state, of_rank(rank_of(face)) | of_rank(rank_of(partner))) == 2;
}

// Then a card that outranks another can do all its removing for it, until a still higher one takes over.
bool Dominance::tops_stay_free(const State& state) const {
    return !rules_.cells && !rules_.has_pocket && !rows_to_come(rules_, state) &&
           std::count(rules_.column_takes.begin(), rules_.column_takes.begin() + kFaces, 0) == kFaces;
}

// Whether the pile can lose its card without changing what a refill, a draw or a row will do.
bool Dominance::may_take_early(const State& state, int source) const {
    const bool refills = rules_.refills && state.size(kReserve);
    if (rows_to_come(rules_, state) && (refills || rules_.deals == Deals::row_if_full)) return false;
    if (source == kStock) return false;
    if (source == kWaste) return rules_.keeps_its_draws(state.pass);
    if (source == kReserve) return !refills;
    return source >= rules_.columns || !refills || state.size(source) > 1;
}

// No card could be built on it, or be dealt onto it and carried off.
bool Dominance::is_spare(const State& state, Card face, Faces in_play) const {
    const Faces carried = rows_to_come(rules_, state) ? rules_.lifts_with[face] : 0;
    return rules_.parks || !((rules_.column_takes[face] | carried) & in_play);
}

// In a set of foundations. Every card that this one could take in its place has a foundation of the same kind
// waiting, and no other needs it as a step. A lone card that could be built on it may follow it up instead.
bool Dominance::has_own_place(const State& state, Card face, int slot, Faces in_play) const {
    const auto& own = rules_.own_foundations;
    const Faces wanted = taken_by(rules_, state, slot);
    Bits alike = 0;
    for (int other = 0; other < rules_.foundations; ++other)
        if (state.tops[other] == state.tops[slot] && own[other] == own[slot]) alike |= bit(other);
    if (cards_in_play(state, wanted) > count(alike)) return false;
    const bool may_follow = !rules_.has_twins && rules_.lifts_with == FacesByTop{};
    for (;;) {
        if (!rules_.has_twins) in_play &= ~bit(face);
        for (int other = 0; other < rules_.foundations; ++other)
            if (!has(alike, other) && own[other].takes[face] & in_play) return false;
        if (is_spare(state, face, in_play)) return true;
        const Faces next = own[slot].takes[face];
        if (!may_follow || count(next) != 1 || (rules_.column_takes[face] & in_play) != next) return false;
        face = static_cast<Card>(std::countr_zero(next));
    }
}

// A run on one parent may hop to the other's twin and back at any time, and whatever would have been built on
// the first can go where the run would have. So a run is split only to let the card beneath leave the columns
// (Blake and Gent's dominance), and of two free twins only the first is built on.
void Dominance::drop_hops(const State& state, Line& moves) const {
    const bool has_cell = std::count(state.cells.begin(), state.cells.begin() + rules_.cells, kNoFace);
    Move kept = kDraw;
    std::erase_if(moves, [&](Move move) {
        if (move.target >= rules_.columns) return false;
        if (move.source < rules_.columns && move.size < state.size(move.source) && !has_cell) {
            const Card lead = lead_of(state, move.source, move.size),
                       parent = lead_of(state, move.source, move.size + 1);
            if (parent < kFaceDown && has(rules_.column_takes[parent], lead) && !has(state.wanted, parent))
                return true;
        }
        if (kept.source == move.source && kept.size == move.size && state.size(move.target)) return true;
        kept = move;
        return false;
    });
}

// A lone card of a reserve, or one of a stock whose every card is always in reach.
bool Dominance::can_wait(const State& state, Move move) const {
    if (move.source == kWaste) return has_free_stock_;
    return move.source >= rules_.columns && move.source < rules_.sides_end && state.size(move.source) == 1;
}

// Such a card is no worse off where it is, so its play to a column can be put off until just before something
// is built on it. That may be another such card.
void Dominance::drop_idle_plays(const State& state, Line& moves) const {
    Faces waiting = 0, movers = 0;
    for (int column = 0; column < rules_.columns; ++column) {
        const Pile cards = state.pile(column);
        for (std::size_t at = cards.size(); at-- && cards[at] < kFaceDown;) {
            movers |= bit(cards[at]);
            if (!at || cards[at - 1] >= kFaceDown || !has(rules_.lifts_with[cards[at - 1]], cards[at])) break;
        }
    }
    for (int side = rules_.columns; side < rules_.sides_end; ++side)
        (state.size(side) == 1 ? waiting : movers) |= bit(state.top(side));
    for (Card face : state.pile(kTalon)) (has_free_stock_ ? waiting : movers) |= bit(face);
    for (Card face : state.cells) movers |= bit(face);
    movers |= bit(state.top(kReserve));
    for (int slot = 0; rules_.come_back && slot < rules_.foundations; ++slot) movers |= bit(state.tops[slot]);
    Faces needed = 0;
    for (Faces fresh = movers & kEveryFace; fresh; needed |= fresh) {
        Faces parents = 0;
        for_each_bit(fresh, [&](int face) { parents |= rules_.sources[face]; });
        fresh = parents & waiting & ~needed;
    }
    std::erase_if(moves, [&](Move move) {
        return move.target < kFirstFoundation && move.target != kWaste && !move.turns_stock() &&
               can_wait(state, move) &&
               (move.target >= kFirstCell || !has(needed, lead_of(state, move.source, move.size)));
    });
}

}  // namespace solitaire::general
