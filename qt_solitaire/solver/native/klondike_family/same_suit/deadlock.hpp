// A win empties every column, so a state is lost if no column can ever be emptied.
//
// Until one is, a card can only go up or onto a parent. This over-estimates what can follow: nothing is
// ever used up, so a card that could be had at some time counts as at hand from then on, and any
// number of moves may claim the same place. If even that empties no column, no real line does.
// Needs: no column empty now, and the last pass, in which the draws can no longer be regrouped.
#pragma once

#include <span>

#include "../talon.hpp"
#include "stages.hpp"

namespace solitaire::klondike_family::same_suit {

class Deadlock {
public:
    explicit Deadlock(const Layout& layout)
        : out_(layout.loose + layout.up),
          orphans_(layout.orphans()),
          at_hand_(out_ + layout.roots),
          parents_(layout.visible()),
          leads_(layout.roots + orphans_) {}

    // `columns` holds each column's stage. Of the talon's places, `left` are filled and draws turn up
    // `in_reach`.
    bool holds(std::span<const Stage*> columns, const Cards& talon, Bits left, Bits in_reach) {
        for (bool grew = true; grew;) {
            const Counts places = places_for_each_face();
            if (orphans_.once & places.once & (places.twice | ~out_.twice | orphans_.twice)) return false;
            const Bits movable = (places.once & ~out_.once) | (places.twice & ~out_.twice);
            grew = false;
            for (const Stage*& stage : columns) {
                for (; stage->root & movable; grew = true) {
                    --stage;
                    const Bits lead = stage->root ? stage->root : highest_bit(stage->loose);
                    leads_.add(lead);
                    at_hand_.add(lead | stage->loose);
                    if (!stage->root) bottom_leads_ |= lead;
                }
            }
            if (bottom_leads_ & movable) return false;
            for (Bits waiting = in_reach; waiting; waiting &= waiting - 1) {
                const Bits place = lowest_bit(waiting), face = set_of(talon[std::countr_zero(place)]);
                if (!(face & movable)) continue;
                at_hand_.add(face);
                left ^= place;
                in_reach = (in_reach ^ place) | highest_bit(left & (place - 1));
                grew = true;
            }
        }
        return true;
    }

private:
    // The cards from each ace up to the first one missing.
    static Bits from_the_aces(Bits set) {
        const Bits below_kings = set & ~kKings;
        return set & (below_kings ^ (below_kings + kAces));
    }

    // How many copies of each face could be up or on a parent.
    Counts places_for_each_face() {
        for (Counts before; before != parents_;) {
            before = parents_;
            const Counts supported = leads_ + Counts{children_of(before.once), children_of(before.twice)};
            parents_ = {before.once | (supported.once & at_hand_.once),
                        before.twice | (supported.twice & at_hand_.twice)};
        }
        return Counts{children_of(parents_.once), children_of(parents_.twice)} +
               Counts{parents_of(from_the_aces(at_hand_.once)) | kAces,
                      parents_of(from_the_aces(at_hand_.twice)) | kAces};
    }

    const Counts out_, orphans_;
    Counts at_hand_;
    Counts parents_;  // Cards that could be visible in a column.
    Counts leads_;    // Those that need no parent for it.
    Bits bottom_leads_ = 0;
};

}  // namespace solitaire::klondike_family::same_suit
