// The moves of the search. Each takes a root or a stock card for good, so no line repeats a state.
//
// Raising a loose card and taking a card down undo each other. The layouts that such moves connect
// are won or lost together, so they are one node, and its moves are those of all its layouts.
#pragma once

#include <bitset>

#include "../board.hpp"
#include "layout.hpp"

namespace solitaire::klondike_family::alternate {

struct Release {
    Bits card;
    Bits up;  // The foundations just before.
    bool raised;
    std::uint8_t pass = 0;
    int priority = 0;
};

class Releases {
public:
    // `free_stock`: every stock card is always in reach.
    explicit Releases(bool free_stock) : free_stock_(free_stock) {}

    // Appends the releases of the roots and stock cards that are `in_reach`.
    void list(const Layout& start, Bits in_reach, std::vector<Release>& releases) {
        explore(start);
        Layout layout = start;
        for (Variant& variant : variants_) {
            layout.up = variant.up;
            variant.raisable = layout.raisable() & in_reach;
            variant.placeable = layout.placeable() & in_reach;
            if (free_stock_) drop_idle_plays(layout, variant);
            // Two results that differ by one loose card being up are one node. So a card that can go
            // both ways goes one way, and a release that the neighbouring variant had is not repeated.
            Bits raised = variant.raisable, placed = variant.placeable & ~variant.raisable;
            if (variant.from >= 0) {
                const Variant& from = variants_[variant.from];
                raised &= ~(from.raisable | (from.placeable & variant.placeable));
                placed &= ~from.placeable;
            }
            for (Bits cards = raised | placed; cards; cards &= cards - 1)
                releases.push_back({lowest_bit(cards), variant.up, (lowest_bit(cards) & raised) != 0});
        }
    }

    // Appends the fewest steps that bring the foundations to `up`.
    void route(const Layout& start, Bits up, Plan& plan) {
        explore(start);
        const auto first = std::ssize(plan);
        for (auto at = std::ranges::find(variants_, up, &Variant::up); at->from >= 0;) {
            const auto from = variants_.begin() + at->from;
            const Bits card = at->up ^ from->up;
            plan.insert(plan.begin() + first, {card_of(card), card & at->up ? Step::up : Step::build});
            at = from;
        }
    }

private:
    struct Variant {
        Bits up;
        int from;
        unsigned heights;
        Bits raisable = 0, placeable = 0;
    };

    void explore(Layout layout) {
        const Bits unsafe = ~layout.safe();
        variants_.assign(1, {layout.up, -1, layout.heights()});
        seen_[variants_[0].heights] = true;
        for (int at = 0; at < std::ssize(variants_); ++at) {
            const Bits up = layout.up = variants_[at].up;
            Bits cards = (layout.raisable() & layout.loose()) |
                         (layout.foundation_tops() & layout.placeable() & unsafe);
            for (; cards; cards &= cards - 1) {
                layout.up = up ^ lowest_bit(cards);
                const unsigned heights = layout.heights();
                if (seen_[heights]) continue;
                seen_[heights] = true;
                variants_.push_back({layout.up, at, heights});
            }
        }
        for (const Variant& variant : variants_) seen_[variant.heights] = false;
    }

    // With a free stock, a card is no worse off there than anywhere else, so a winning line still wins
    // with each play from the stock put off until the very next move needs it. In a column that is
    // when its pair has no open card, and a child is to come or its twin is to go up; on a
    // foundation, when its successor is to follow. The needy card may itself be such a play.
    // The last cards are no exception, since with no roots left each in turn is safe.
    static void drop_idle_plays(const Layout& layout, Variant& variant) {
        const Bits closed = layout.stock & ~layout.open_pairs();
        Bits parents = closed & (whole_pairs(layout.roots | layout.foundation_tops()) << 4 |
                                 twins(layout.next_up() & layout.face_up()));
        for (Bits more = parents; more; parents |= more) more = closed & whole_pairs(more) << 4;
        Bits steps = layout.stock & previous_in_suit(layout.face_up());
        for (Bits more = steps; more; steps |= more) more = layout.stock & previous_in_suit(more);
        variant.placeable &= layout.roots | parents;
        variant.raisable &= layout.roots | steps;
    }

    bool free_stock_;
    std::vector<Variant> variants_;
    std::bitset<1 << 16> seen_;
};

}  // namespace solitaire::klondike_family::alternate
