// What a view is judged by. Each feature is a cell in one of a few small tables, and the worth of a view is
// the sum of its features' learned weights. `add(feature, times)` is told of each.
//
// A run is a stretch of cards that are built on each other and move together. Its lead is its buried end.
#pragma once

#include "../general/parking.hpp"
#include "grid.hpp"
#include "view.hpp"

namespace solitaire::fair_planner {

// What a run lies on. A loose one is built on its parent, but the two cannot move together.
enum Footing { kOnTable, kOnFaceDown, kLoose, kBroken, kFootings };

enum Total {
    kOne,
    kFaceDownCards,
    kLooseRuns,
    kBrokenRuns,
    kColumnCards,
    kSpaces,
    kTalonCards,
    kWasteCards,
    kReserveCards,
    kCardsUp,
    kTotals
};

constexpr int kStages = 9, kNeeds = 7, kLeadKinds = 4, kPlaceKinds = 7;

// These count so many times each.
constexpr Grid<kTotals> kTotal{0};
constexpr Grid<kTotals> kTotalAtDraw{kTotal.end()};
constexpr Grid<kStages, kTotals> kTotalByStage{kTotalAtDraw.end()};
constexpr Grid<2, kLeadKinds, kPlaceKinds> kMatches{kTotalByStage.end()};  // Always, and more at a draw.
constexpr Grid<3, 4> kLuck{kMatches.end()};                                // What is shown, how it may help.

// Each run. A need is how many cards must go up before the run's last one can.
constexpr Grid<kFootings, 2, kRanks> kRunLead{kLuck.end()};  // Footing, is covered, its lead's height.
constexpr Grid<2, kRanks> kRunEnd{kRunLead.end()};           // Is covered, its last card's height.
constexpr Grid<2, 2, kRanks> kRunSize{kRunEnd.end()};        // Is covered, is led by a king, size.
constexpr Grid<2, 13> kRunStep{kRunSize.end()};              // Is covered, ranks above the card beneath.
constexpr Grid<kNeeds, 5> kRunNeed{kRunStep.end()};          // Need, runs on it.
constexpr Grid<2, 3, 3> kRunBuries{kRunNeed.end()};          // Is loose, its own suit, its parents.

// Each column.
constexpr Grid<7, 8> kColumnRuns{kRunBuries.end()};         // Face-down cards, runs. None if just turned.
constexpr Grid<2, 6> kColumnBreaks{kColumnRuns.end()};      // Hides cards, broken runs.
constexpr Grid<2, 3, 5> kColumnStuck{kColumnBreaks.end()};  // Hides cards, spaces, runs with no place.
constexpr Grid<kMaxColumns> kOverlapped{kColumnStuck.end()};

// Each seen card of the talon.
constexpr Grid<2, kRanks> kTalonHeight{kOverlapped.end()};  // Its twin lies there too, height.
constexpr Grid<kNeeds, 5> kTalonNeed{kTalonHeight.end()};   // Need, depth.
constexpr Grid<2, 3> kTalonOrder{kTalonNeed.end()};         // Buries its own suit, is the next card's kin.

// The whole table.
constexpr Grid<2, 24> kDrawsLeft{kTalonOrder.end()};  // At a draw.
constexpr Grid<3, 4, 3> kRoom{kDrawsLeft.end()};      // What is shown, spaces, columns that could empty.
constexpr Grid<3, 2, 3> kDigging{kRoom.end()};        // What is shown, a space, columns that could turn.
constexpr Grid<2, kRanks + 1> kSuitAtHand{kDigging.end()};  // In the last runs alone, ranks.
constexpr Grid<kRanks + 1> kFoundation{kSuitAtHand.end()};
constexpr Grid<4, 6, 6> kPartners{kFoundation.end()};  // Of a rank: cards, partners in columns, to come.
constexpr int kFeatures = kPartners.end();

// What the whole table needs to know of a column.
struct Column {
    Faces faces = 0, last_run = 0, leads = 0, top_lead = 0, lead_on_face_down = 0;
    Faces takes = 0, joins = 0, would_take = 0, would_join = 0;  // Now, and if what is on its runs left.
    int cards = 0, face_down = 0, loose = 0, broken = 0;
    bool is_turned = false;
};
using Columns = std::array<Column, kMaxColumns>;

struct Talon {
    Faces in_reach = 0, takes = 0;
};

class Features {
public:
    explicit Features(const Rules& rules) : rules_(rules) {
        clears_ = std::all_of(rules.column_takes.begin(), rules.column_takes.begin() + kFaces,
                              [](Faces faces) { return !faces; });
        for (int face = 0; face < kFaces; ++face) {
            builds_[face] = clears_ ? partners_of(face) : rules.in_order_on[face];
            for_each_bit(builds_[face], [&](int child) { parents_[child] |= bit(face); });
            if (!rules.height[face]) first_faces_ |= bit(face);
        }
    }

    void set_unseen(const Cards& unseen) {
        unseen_ = unseen_take_ = 0;
        for (Card face : unseen) {
            unseen_ |= bit(face);
            unseen_take_ |= builds_[face];
        }
    }

    template <class Add>
    Column of_column(const State& state, int index, Add add) const {
        const Pile cards = state.pile(index);
        Column column;
        column.cards = state.size(index);
        if (cards.empty()) return column;
        if (!rules_.covers.empty()) add(kOverlapped(index), 1);
        for (int at = 0; at < column.cards && (cards[at] >= kFaceDown || rules_.hides_every_other); ++at)
            if (cards[at] >= kFaceDown) column.face_down = at + 1;
        column.is_turned = cards.back() == kUnseen;
        const int first = column.face_down, end = column.cards - column.is_turned;
        int runs = 0;
        for (int at = first; at < end; ++at)
            runs += at == first || !has(rules_.joins[cards[at - 1]], cards[at]);
        add(kColumnRuns(column.face_down, runs), 1);
        for (int lead = first, last = first; lead < end; lead = ++last) {
            while (last + 1 < end && has(rules_.joins[cards[last]], cards[last + 1])) ++last;
            add_run(state, cards, lead, last, --runs, column, add);
        }
        add(kColumnBreaks(column.face_down > 0, column.broken), 1);
        if (is_covered(rules_, state, index)) {
            column.would_take |= std::exchange(column.takes, 0);
            column.top_lead = 0;
        }
        return column;
    }

    template <class Add>
    Talon of_talon(const State& state, Add add) const {
        Talon talon;
        if (!rules_.waste_plays) return talon;
        const bool comes_round = rules_.has_pass(state.pass + 1);
        Faces beneath = 0;
        Card before = kUnseen;
        for (int at = 0; at < state.size(kTalon) && state.talon_card(at) != kUnseen; ++at) {
            const Card face = state.talon_card(at);
            const auto depth = static_cast<unsigned>(std::abs(state.drawn - 1 - at));
            add(kTalonHeight(has(beneath, face), rules_.height[face]), 1);
            if (rules_.rises_in_suit)
                add(kTalonNeed(need(state, face), rules_.passes ? std::bit_width(depth) : 0), 1);
            if (rules_.passes)
                add(kTalonOrder(bool(beneath & rules_.before[face]),
                                has(builds_[face], before) + 2 * has(parents_[face], before)),
                    1);
            if (comes_round || depth < 2) {
                talon.in_reach |= bit(face);
                talon.takes |= builds_[face];
            }
            beneath |= bit(face);
            before = face;
        }
        return talon;
    }

    // `draws` judges the position as one from which the stock is about to be turned.
    template <class Add>
    void of_table(const State& state, const Columns& columns, const Talon& talon, bool draws, Add add) const {
        Column all;
        Faces buried_leads = 0;
        int spaces = 0;
        for (const Column& column : std::span(columns).first(rules_.columns)) {
            merge(all, column);
            buried_leads |= column.leads & ~column.top_lead;
            spaces += !column.cards;
        }
        const int shown = draws ? 2 : all.is_turned;
        if (rules_.parks) all.loose = parked_disorder(rules_, state) / 4;  // No run is loose in such a game.
        add_totals(state, all, spaces, draws, add);
        add_room(columns, all.takes | state.wanted, spaces, shown, add);

        Faces reserve = bit(state.top(kReserve)) & kEveryFace;
        for (int side = rules_.columns; side < rules_.sides_end; ++side)
            reserve |= bit(state.top(side)) & kEveryFace;
        const Faces wanted = state.wanted | rules_.waste_takes[state.waste_top()];
        const std::array<Faces, kLeadKinds> leads{all.top_lead, buried_leads, all.lead_on_face_down | reserve,
                                                  talon.in_reach};
        const std::array<Faces, kPlaceKinds> places{all.takes,    all.joins, all.would_take, all.would_join,
                                                    unseen_take_, wanted,    talon.takes};
        for (int lead = 0; lead < kLeadKinds; ++lead)
            for (int place = 0; leads[lead] && place < kPlaceKinds; ++place) {
                const int matches = count(leads[lead] & places[place]);
                add(kMatches(0, lead, place), matches);
                if (draws) add(kMatches(1, lead, place), matches);
            }
        int way = 0;
        for (Faces lucky : {all.takes, all.joins, all.would_take, wanted})
            add(kLuck(shown, way++), count(unseen_ & lucky));

        if (rules_.collects == Collects::whole_runs)
            for (int suit = 0; suit < kSuits; ++suit) {
                add(kSuitAtHand(0, count(all.faces & first_of_suit(rules_, suit, kRanks))), 1);
                add(kSuitAtHand(1, count(all.last_run & first_of_suit(rules_, suit, kRanks))), 1);
            }
        for (int slot = 0; rules_.rises_in_suit && slot < rules_.foundations; ++slot)
            add(kFoundation(state.tops[slot] == kNoFace ? 0 : rules_.height[state.tops[slot]] + 1), 1);
        if (clears_ && rules_.collects != Collects::outranked) add_partners(all.faces, talon.in_reach, add);
    }

    // The cards that are neither gone nor in a run.
    int disorder(const State& state) const {
        int cards = in_reserves(state) + (rules_.waste_plays ? state.size(kTalon) : 0);
        if (rules_.deals != Deals::to_waste) cards += state.stock_size();
        for (int index = 0; index < rules_.columns; ++index) {
            const Column column = of_column(state, index, [](int, int) {});
            cards += column.face_down + column.loose + column.broken + bool(column.leads);
        }
        return cards;
    }

private:
    int in_reserves(const State& state) const { return state.starts[kTalon] - state.starts[rules_.columns]; }

    // Where nothing is built: the cards that leave by this one.
    Faces partners_of(int face) const {
        if (rules_.collects == Collects::outranked) return rules_.before[face];
        if (rules_.collects != Collects::pairs)
            return rules_.waste_takes[face] | rules_.foundation_takes[face];
        return rules_.partner_rank(face) < 0 ? 0 : of_rank(rules_.partner_rank(face));
    }

    int need(const State& state, int face) const {
        const Faces wanted = state.wanted & (rules_.before[face] | bit(face)), begun = wanted & ~first_faces_;
        return rules_.height[face] - (begun ? rules_.height[std::bit_width(begun) - 1] : 0);
    }

    template <class Add>
    void add_run(const State& state, Pile cards, int from, int to, int runs_on_it, Column& column,
                 Add add) const {
        const Card lead = cards[from], last = cards[to];
        const int height = rules_.height[lead];
        const bool is_covered = runs_on_it > 0;
        Footing footing = from ? kOnFaceDown : kOnTable;
        if (from > column.face_down) {
            const Card under = cards[from - 1];
            const Faces parents = parents_[lead], beneath = column.faces;
            footing = has(builds_[under], lead) ? kLoose : kBroken;
            ++(footing == kLoose ? column.loose : column.broken);
            if (footing == kBroken)
                add(kRunStep(is_covered, std::max(height - rules_.height[under] + 6, 0)), 1);
            add(kRunBuries(footing == kLoose, bool(beneath & rules_.before[lead]) + has(beneath << 1, last),
                           parents & beneath ? 1 + (has(beneath, lead + 1) || !(parents & ~beneath)) : 0),
                1);
        }
        add(kRunLead(footing, is_covered, height), 1);
        add(kRunEnd(is_covered, rules_.height[last]), 1);
        add(kRunSize(is_covered, height == kKing, to - from), 1);
        if (rules_.rises_in_suit) add(kRunNeed(need(state, last), runs_on_it), 1);

        column.last_run = 0;
        for (int at = from; at <= to; ++at) column.last_run |= bit(cards[at]);
        column.faces |= column.last_run;
        column.leads |= bit(lead);
        column.top_lead = bit(lead);
        if (footing == kOnFaceDown) column.lead_on_face_down = bit(lead);
        if (footing != kLoose) column.would_take |= column.takes;
        column.would_join |= column.joins;
        column.takes = builds_[last];
        column.joins = rules_.joins[last];
    }

    static void merge(Column& all, const Column& column) {
        all.faces |= column.faces;
        all.last_run |= column.last_run;
        all.top_lead |= column.top_lead;
        all.lead_on_face_down |= column.lead_on_face_down;
        all.takes |= column.takes;
        all.joins |= column.joins;
        all.would_take |= column.would_take;
        all.would_join |= column.would_join;
        all.cards += column.cards;
        all.face_down += column.face_down;
        all.loose += column.loose;
        all.broken += column.broken;
        all.is_turned |= column.is_turned;
    }

    template <class Add>
    void add_totals(const State& state, const Column& all, int spaces, bool draws, Add add) const {
        const int draw = rules_.deals == Deals::to_waste ? rules_.draw_size(state.pass) : rules_.columns;
        const int draws_left = state.pass ? 0 : (state.stock_size() + draw - 1) / draw;
        const int stage =
            draws_left < 4 ? draws_left : 2 + static_cast<int>(std::bit_width(unsigned(draws_left - 1)));
        const int talon = rules_.waste_plays ? state.size(kTalon) : 0;
        const int waste = rules_.waste_plays && rules_.passes ? state.drawn : 0;
        const std::array<int, kTotals> totals{
            1,      all.face_down, all.loose, all.broken,         all.cards,
            spaces, talon,         waste,     in_reserves(state), state.cards_up};
        for (int total = 0; total < kTotals; ++total) {
            add(kTotal(total), totals[total]);
            add(kTotalByStage(stage, total), totals[total]);
            if (draws) add(kTotalAtDraw(total), totals[total]);
        }
        add(kDrawsLeft(draws, draws_left), 1);
    }

    template <class Add>
    void add_room(const Columns& columns, Faces taken, int spaces, int shown, Add add) const {
        if (!rules_.covers.empty()) return;
        std::array<int, 2> clearable{};
        for (const Column& column : std::span(columns).first(rules_.columns)) {
            if (!column.leads) continue;
            const int stuck = count(column.leads & ~taken);
            add(kColumnStuck(column.face_down > 0, spaces, stuck), 1);
            clearable[column.face_down > 0] += !stuck;
        }
        add(kRoom(shown, spaces, clearable[0]), 1);
        add(kDigging(shown, spaces, clearable[1]), 1);
    }

    template <class Add>
    void add_partners(Faces in_columns, Faces in_talon, Add add) const {
        for (int rank = 0; rank < kRanks; ++rank)
            if (const int cards = count(in_columns & of_rank(rank)); cards && parents_[rank])
                add(kPartners(cards - 1, count(in_columns & parents_[rank]),
                              count((unseen_ | in_talon) & parents_[rank])),
                    1);
    }

    const Rules& rules_;
    bool clears_;
    FacesByTop builds_{}, parents_{};
    Faces first_faces_ = 0, unseen_ = 0, unseen_take_ = 0;
};

}  // namespace solitaire::fair_planner
