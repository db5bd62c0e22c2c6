#include "digging.hpp"

namespace solitaire::general {
namespace {

constexpr int kMostRooms = 64 - kFaces;  // They have the bits above the faces.

template <class Visit>
void for_each_reserve(const Rules& rules, const State& state, Visit visit) {
    for (int side = rules.columns; side < rules.sides_end; ++side) visit(state.pile(side));
    visit(state.pile(kReserve));
}

}  // namespace

bool Digging::serves(const Rules& rules, const State& root) {
    return rules.rises_in_suit && !rules.has_twins && !rules.has_pocket && !rules.parks &&
           rules.covers.empty() && rules.waste_takes == FacesByTop{} && !rows_to_come(rules, root) &&
           !rules.may_redeal(root.pass);
}

Digging::Digging(const Rules& rules, const State& root, Budget& budget)
    : rules_(rules),
      budget_(budget),
      into_gap_(rules.refills || rules.stock_fills ? kEveryFace : rules.column_takes[kNoFace]),
      cells_((bit(rules.cells) - 1) << kFaces),
      results_(budget) {
    below_.fill(kNoFace);
    above_.fill(kNoFace);
    for (int face = 0; face < kFaces; ++face)
        later_[face] = whole_suit(face - rank_of(face)) & ~rules.before[face];
    const auto note_order = [&](Pile cards) {
        for (std::size_t at = 1; at < cards.size(); ++at) {
            below_[cards[at] % kFaceDown] = cards[at - 1] % kFaceDown;
            above_[cards[at - 1] % kFaceDown] = cards[at] % kFaceDown;
        }
    };
    for (int column = 0; column < rules.columns; ++column) {
        const Pile cards = root.pile(column);
        note_order(cards);
        bool is_pinned = false;  // A card that is free to go where it is now has no first place.
        for (std::size_t at = cards.size(); at--;) {
            const Card face = cards[at] % kFaceDown, parent = at ? cards[at - 1] : kNoFace;
            const bool is_built =
                parent < kFaceDown && has(at ? rules.column_takes[parent] : into_gap_, face);
            if (is_pinned || !is_built) first_placed_ |= bit(face);
            is_pinned |= !is_built && (parent >= kFaceDown || !has(rules.lifts_with[parent], face));
            if (cards[at] >= kFaceDown) face_down_ |= bit(face);
            if (!at) bottoms_ |= bit(face);
        }
    }
    for_each_reserve(rules, root, [&](Pile cards) {
        note_order(cards);
        for (Card face : cards) (face == cards[0] ? first_stock_ : in_reserves_) |= bit(face);
    });
    first_placed_ |= in_reserves_;
    for (Card face : root.pile(kTalon)) first_stock_ |= bit(face);
    usable_ = faces_in_play(root);
    for (int slot = 0; rules.come_back && slot < rules.foundations; ++slot)
        if (const Card top = root.tops[slot]; top != kNoFace) usable_ |= rules.before[top] | bit(top);
}

bool Digging::refutes(const State& state, std::int64_t nodes) {
    Faces placed = 0, stock = 0;
    for (int column = 0; column < rules_.columns; ++column) {
        Card parent = kNoFace;
        for (Card card : state.pile(column)) {
            const Card face = card % kFaceDown, was = below_[face];
            if (parent == was + has(face_down_, was) * kFaceDown && !has(in_reserves_, face))
                placed |= bit(face);
            parent = card;
        }
    }
    for_each_reserve(rules_, state, [&](Pile cards) {
        for (Card face : cards) (has(in_reserves_, face) ? placed : stock) |= bit(face);
    });
    for (Card face : state.pile(kTalon)) stock |= bit(face);
    stop_at_ = budget_.nodes() + nodes;
    return search(placed & first_placed_, stock) == Outcome::lost;
}

Faces Digging::and_later(Faces cards) const {
    Faces all = 0;
    for (; cards; cards &= ~all) all |= later_[std::countr_zero(cards)];
    return all;
}

Faces Digging::beneath(Faces cards) const {
    Faces under = 0;
    for_each_bit(cards, [&](int card) { under |= bit(below_[card]); });
    return under & kEveryFace;
}

// A group that needs room could as well have moved card by card.
bool Digging::can_lift(int card, Faces placed) const {
    for (; has(placed, above_[card]); card = above_[card])
        if (rules_.by_room || has(face_down_ | in_reserves_, card) ||
            !has(rules_.lifts_with[card], above_[card]))
            return false;
    return true;
}

Digging::Result& Digging::result_for(Faces placed, Faces stock) {
    return results_.find(Result{placed, stock}.hash(),
                         [&](const Result& other) { return other.placed == placed && other.stock == stock; });
}

Digging::Outcome Digging::search(Faces placed, Faces stock) {
    if (!placed) return Outcome::won;
    // A card of the stock that can be on a foundation is put back: that never hurts, and merges states.
    const Faces covered = beneath(placed), blocked = and_later(placed | covered);
    stock |= first_stock_ & ~blocked;
    if (const Result& known = result_for(placed, stock); known.used())
        return known.won ? Outcome::won : Outcome::lost;
    const int rooms = rules_.cells + rules_.columns - count(placed & bottoms_);
    Outcome outcome = rooms > kMostRooms ? Outcome::won : Outcome::lost;
    for (Faces movers = placed; movers && outcome == Outcome::lost; movers &= movers - 1) {
        const int mover = std::countr_zero(movers);
        if (!can_lift(mover, placed)) continue;
        const Faces rest = placed ^ bit(mover), at_hand = usable_ & ~rest & ~stock;
        const Moment moment{
            rest, stock, bit(mover), covered, usable_ & ~rest & ~covered, (bit(rooms) - 1) << kFaces};
        outcome = fit(moment, {.down = and_later(rest | covered) & at_hand, .sitter = {}}, 0);
    }
    if (outcome != Outcome::unfinished)
        results_.store(result_for(placed, stock), {placed, stock, outcome == Outcome::won});
    return outcome;
}

// Seats each card that is down. If one finds no seat, then in any arrangement that fits, a further parent has
// come from a foundation or the stock, for one of the cards that compete with it. Each such parent is tried.
Digging::Outcome Digging::fit(const Moment& moment, Seating seating, Faces tried) {
    if (budget_.nodes() >= stop_at_) return Outcome::unfinished;
    budget_.spend_node();
    const bool moves_singly = rules_.by_room || rules_.lifts_with == FacesByTop{};
    const Faces closed = moment.covered | (moves_singly ? moment.mover : 0);
    const Bits open = (((moment.placed & ~in_reserves_) | seating.down) & ~closed) | moment.rooms;
    for (Faces standing; (standing = seating.down & ~seating.seated);
         seating.seated |= lowest_bit(standing)) {
        Bits wanted = 0;
        if (seat(moment, seating, std::countr_zero(standing), open, wanted)) continue;
        for (Faces parents = wanted & moment.spare & ~closed & ~seating.down & ~tried; parents;
             parents &= parents - 1) {
            const Faces parent = lowest_bit(parents);
            Seating more = seating;
            more.down |= parent | (and_later(parent) & usable_ & ~moment.placed & ~moment.stock);
            if (const Outcome outcome = fit(moment, more, tried); outcome != Outcome::lost) return outcome;
            tried |= parent;
        }
        return Outcome::lost;
    }
    return search(moment.placed, moment.stock & ~seating.down);
}

// Finds the card a seat, if need be by moving others. `wanted` collects the seats that they all could take.
bool Digging::seat(const Moment& moment, Seating& seating, int card, Bits open, Bits& wanted) const {
    int last = card;  // It cannot lie on a card that it carries.
    while (has(moment.placed, above_[last])) last = above_[last];
    const Bits seats = (rules_.sources[card] & ~bit(last)) | (has(into_gap_, card) ? moment.rooms : cells_);
    Bits choices = seats & open & ~seating.taken;
    if (!choices) {
        choices = seats & open & ~wanted;
        wanted |= seats;
        while (choices && !seat(moment, seating, seating.sitter[std::countr_zero(choices)], open, wanted))
            choices &= choices - 1;
        if (!choices) return false;
    }
    seating.sitter[std::countr_zero(choices)] = static_cast<Card>(card);
    seating.taken |= lowest_bit(choices);
    return true;
}

}  // namespace solitaire::general
