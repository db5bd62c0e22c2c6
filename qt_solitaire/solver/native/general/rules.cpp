#include "rules.hpp"

#include <utility>

namespace solitaire::general {
namespace {

void validate_pack(const Rules& rules, const Position& position) {
    std::array<int, kFaces> wanted{};
    for (int suit : rules.pack)
        for (int rank = 0; rank < kRanks; ++rank) ++wanted[suit * kRanks + rank];
    const auto tick = [&](const Cards& pile) {
        for (Card face : pile) require(wanted[face]-- > 0, "a card is there twice, or is not of this game");
    };
    for (const auto* piles : {&position.columns, &position.sides, &position.cells, &position.foundations})
        std::ranges::for_each(*piles, tick);
    for (const Cards* pile : {&position.reserve, &position.stock, &position.waste, &rules.left_out})
        tick(*pile);
    require(std::ranges::count(wanted, 0) == kFaces, "a card is missing");
}

void validate_column(const Rules& rules, const Position& position, int column) {
    const int size = static_cast<int>(position.columns[column].size()), hidden = position.hidden[column];
    bool covered = false;
    if (!rules.covers.empty()) {
        require(size <= 1, "a place holds one card");
        for_each_bit(rules.covers[column], [&](int cover) { covered |= !position.columns[cover].empty(); });
        require(size == 1 || !covered, "a place is empty under a card");
    }
    require(hidden == 0 || hidden < size + covered, "a column's last card must be face up");
    require(
        rules.collects != Collects::whole_runs ||
            !ends_in_whole_run(std::span(position.columns[column]).subspan(static_cast<std::size_t>(hidden))),
        "a whole run is still in its column");
    require(size > 0 || !rules.refills || position.reserve.empty(), "a column is empty before the reserve");
    require(size > 0 || !rules.stock_fills || (position.stock.empty() && position.waste.empty()),
            "a column is empty before the stock");
}

// A face that several foundations take gets the height that it has in the one that takes it soonest.
void measure_heights(Rules& rules) {
    rules.height.fill(kKing);
    for (OwnFoundation& foundation : rules.own_foundations) {
        foundation.ignores_suit = foundation.takes[kAce] == foundation.takes[kRanks] &&
                                  foundation.takes[kKing] == foundation.takes[kRanks + kKing] &&
                                  foundation.takes[kAce] != foundation.takes[kKing];
        Faces level = foundation.first, before = 0;
        for (int height = 0; level && height < kRanks; ++height) {
            Faces next = 0;
            for_each_bit(level, [&](int face) {
                next |= foundation.takes[face];
                if (height > rules.height[face]) return;
                rules.height[face] = height;
                rules.before[face] = before;
            });
            before |= std::exchange(level, next);
        }
    }
}

}  // namespace

void Rules::prepare() {
    if (collects == Collects::outranked) first_rank = kAce + 1;  // Aces are high.
    require(columns >= 1 && columns <= kMaxColumns, "the number of columns is wrong");
    require(cells <= kMaxCells && foundations <= kMaxFoundations && pack.size() * kRanks <= kMaxCards &&
                std::ranges::all_of(pack, [](int suit) { return suit < kSuits; }),
            "the solver does not understand these piles");
    require(!draws.empty() && std::ranges::min(draws) >= 1 && passes >= 0 && passes <= kMaxPasses,
            "the solver does not understand these passes");
    require((covers.empty() || std::ssize(covers) == columns) &&
                std::ranges::all_of(covers, [&](Bits others) { return others < bit(columns); }),
            "the solver does not understand these covers");
    lifts_any = std::count(lifts_with.begin(), lifts_with.end(), kEveryFace) == kFaces;
    for (int face = 0; face < kFaces; ++face) {
        height[face] = (rank_of(face) - first_rank + kRanks) % kRanks;
        before[face] = first_of_suit(*this, face / kRanks, height[face]);
    }
    require(own_foundations.empty() || std::ssize(own_foundations) == foundations,
            "a foundation has no rule");
    if (!own_foundations.empty()) measure_heights(*this);
    std::copy_n(column_takes.begin(), kFaces, in_order_on.begin());
    for (int face = 0; face < kFaces; ++face) {
        if (parks)
            for_each_bit(kEveryFace, [&](int other) {
                in_order_on[face] ^= Faces{height[other] > height[face]} << other;
            });
        joins[face] = in_order_on[face] & (lifts_with[face] ? lifts_with[face] : kEveryFace);
        if (collects == Collects::whole_runs) joins[face] &= before[face];
        for_each_bit(in_order_on[face], [&](int child) { parents[child] |= bit(face); });
        for_each_bit(column_takes[face], [&](int child) { sources[child] |= bit(face); });
    }
    has_twins = std::ranges::any_of(pack, [&](int suit) { return std::ranges::count(pack, suit) > 1; });
    foundations_alike =
        collects != Collects::any_order &&
        std::ranges::adjacent_find(own_foundations, std::not_equal_to{}) == own_foundations.end();
    sides_end = columns + reserves + has_pocket;
    require(reserves >= 0 && sides_end <= kReserve, "the solver does not understand these reserves");
    require(redeal == Redeal::none || (columns > 1 && redeal_size > 0), "these columns cannot be redealt");
    require(pair_sum == 0 || pair_sum == kRanks || pair_sum == kRanks + 1, "no such pairs");
    require(rises_in_suit || safe_when.empty(), "safe cards need foundations that rise in suit");
    const int sets = static_cast<int>(pack.size());
    cards_to_win = goal == Goal::only_aces_left ? sets * (kRanks - 1) : sets * kRanks;
    cards_to_win -= static_cast<int>(left_out.size());
}

void validate(const Rules& rules, const Position& position) {
    require(std::ssize(position.columns) == rules.columns && std::ssize(position.hidden) == rules.columns,
            "the number of columns is wrong");
    require(
        std::ssize(position.cells) == rules.cells && std::ssize(position.foundations) == rules.foundations,
        "the number of cells or foundations is wrong");
    require(std::ssize(position.sides) == rules.sides_end - rules.columns, "the number of reserves is wrong");
    require(position.pass >= 0 && rules.has_pass(position.pass), "the game has no such pass");
    validate_pack(rules, position);
    for (int column = 0; column < rules.columns; ++column) validate_column(rules, position, column);
    for (const Cards& cell : position.cells) require(cell.size() <= 1, "a cell holds one card");
    for (const Cards& foundation : position.foundations)
        require(rules.collects != Collects::whole_runs || foundation.empty() || foundation.size() == kRanks,
                "a foundation holds part of a run");
    for (const Cards& foundation : position.foundations)
        for (Card face : foundation)
            require(rules.collects != Collects::outranked || rank_of(face) != kAce,
                    "an ace has been removed");
    for (std::size_t slot = 0; slot < rules.own_foundations.size(); ++slot) {
        Faces wanted = rules.own_foundations[slot].first;
        for (Card face : position.foundations[slot]) {
            require(has(wanted, face), "a foundation is out of sequence");
            wanted = rules.own_foundations[slot].takes[face];
        }
    }
    require(rules.collects != Collects::any_order || !position.foundations[0].empty(),
            "the first foundation is empty");
    if (!rules.rises_in_suit) return;
    for (const Cards& foundation : position.foundations) {
        Card top = kNoFace;
        for (Card face : foundation) {
            require(has(rules.foundation_takes[top], face), "a foundation is out of sequence");
            top = face;
        }
    }
}

}  // namespace solitaire::general
