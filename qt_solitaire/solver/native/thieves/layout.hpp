// A position of Forty Thieves in a few words. Only a run is ever added to a column, and nothing to the
// talon, so the rest is a count or a set of the cards that the search began with.
#pragma once

#include "../general/state.hpp"
#include "../storage.hpp"

namespace solitaire::thieves {

using general::for_each_bit;
using general::has;
using general::kFirstFoundation;
using general::kWaste;
using general::Move;
using general::move_of;

constexpr int kColumns = 10, kTalonSize = 64;

// A face is suit * 16 + rank here, so that the suits of a set of faces can be shifted and added at once.
constexpr int kLane = 16, kLaneFaces = kSuits * kLane;
constexpr Bits kAces = 0x0001'0001'0001'0001, kEveryFace = kAces * (bit(kRanks) - 1);
constexpr Card in_lane(int card) { return static_cast<Card>(suit_of(card) * kLane + rank_of(card)); }

// The cards of a column that lie in sequence, and how many lie beneath them.
struct Run {
    std::uint8_t low = 0, size = 0, beneath = 0;

    int high() const { return low + size - 1; }
};

struct Foundations {
    Bits once = 0, twice = 0;  // The faces that are up.

    // Every copy of all that goes on these is up.
    Bits safe() const { return (twice + kAces) & kEveryFace; }
    Bits wanted() const { return ((once + kAces) | (twice + kAces)) & kEveryFace; }
    int height(int ace, int copy) const { return std::countr_one((copy ? twice : once) >> ace); }

    void add(int face) {
        twice |= once & bit(face);
        once |= bit(face);
    }
};

struct Layout {
    Bits talon = 0;  // The places in the order of drawing that still hold a card.
    Foundations up;
    std::array<Run, kColumns> tops;
    std::uint8_t drawn = 0;  // The places before this one are the waste.

    Bits waste() const { return drawn == kTalonSize ? talon : talon & (bit(drawn) - 1); }
    int stock_size() const { return kTalonSize - drawn; }
    bool is_won() const { return up.twice == kEveryFace; }
};

constexpr int last_of(Bits places) { return static_cast<int>(std::bit_width(places)) - 1; }

// The faces of a set that go up if nothing else holds them back.
constexpr Bits unbroken(Bits faces) { return faces & ~(faces + kAces); }

// What does not change during a search, and the moves.
class Deal {
public:
    Deal(const general::State& state, int columns) : columns_(columns) {
        for (int column = 0; column < columns; ++column) {
            Run run;
            for (Card card : state.pile(column)) {
                const int size = run.size && in_lane(card) + 1 == run.low ? run.size + 1 : 1;
                const int beneath = run.beneath + run.size + 1 - size;
                run = {in_lane(card), static_cast<std::uint8_t>(size), static_cast<std::uint8_t>(beneath)};
                runs_[column][run.beneath + run.size] = run;
            }
            start_.tops[column] = run;
        }
        // The talon ends at the last place, so that a place tells how far the game has gone.
        const int first = kTalonSize - state.size(general::kTalon);
        for (int place = first; place < kTalonSize; ++place) {
            talon_[place] = in_lane(state.talon_card(place - first));
            start_.talon |= bit(place);
        }
        start_.drawn = static_cast<std::uint8_t>(first + state.drawn);
        for (Card top : state.tops)
            for (int rank = 0; top != general::kNoFace && rank <= rank_of(top); ++rank)
                start_.up.add(in_lane(top) - rank);
    }

    const Layout& start() const { return start_; }
    int columns() const { return columns_; }
    int card_at(int place) const { return talon_[place]; }
    int waste_top(const Layout& layout) const { return talon_[last_of(layout.waste())]; }
    bool has_safe_waste(const Layout& layout) const {
        return layout.waste() && has(layout.up.safe(), waste_top(layout));
    }
    Run under(int column, Run run) const { return runs_[column][run.beneath]; }

    // Enough moves to find most wins, but not for a proof. Any foundation is given as the first.
    template <class Visit>
    void list_moves(const Layout& layout, Visit visit) const {
        const Bits wanted = layout.up.wanted();
        if (has_safe_waste(layout)) return visit(move_of(kWaste, kFirstFoundation));
        std::array<std::uint16_t, kLaneFaces> takers{};
        Bits taken = 0;
        int gaps = 0, gap = 0;
        for (int column = 0; column < columns_; ++column) {
            const Run run = layout.tops[column];
            if (!run.size) {
                ++gaps;
                gap = column;
            } else if (run.low % kLane != kAce) {
                takers[run.low - 1] |= static_cast<std::uint16_t>(bit(column));
                taken |= bit(run.low - 1);
            }
        }
        const auto play = [&](int source, Run run, bool frees_something) {
            if (has(wanted, run.low)) visit(move_of(source, kFirstFoundation));
            const int most = std::min<int>(run.size, 1 << gaps);
            for (int size = 1; size <= most; ++size) {
                const int lead = run.low + size - 1;
                if (has(taken, lead))
                    for_each_bit(takers[lead], [&](int target) { visit(move_of(source, target, size)); });
                if (2 * size <= 1 << gaps && (size == run.size ? frees_something : has(wanted, lead + 1)))
                    visit(move_of(source, gap, size));
            }
        };
        for (int column = 0; column < columns_; ++column)
            if (const Run run = layout.tops[column]; run.size) play(column, run, run.beneath);
        if (layout.waste()) play(kWaste, {static_cast<Card>(waste_top(layout)), 1, 0}, true);
        if (layout.stock_size()) visit(general::kDraw);
    }

    // Makes the move and sends up the safe cards.
    void step(Layout& layout, Move move) const {
        make(layout, move);
        for (int source; (source = safe_source(layout)) >= 0;)
            make(layout, move_of(source, kFirstFoundation));
    }

    // Columns that hold the same cards count the same, wherever they are. The draws are left to the stage.
    Bits hash(const Layout& layout) const {
        Bits sum = scramble(layout.talon);
        for (int column = 0; column < columns_; ++column) {
            const Run run = layout.tops[column];
            sum += scramble(run.low | run.size << 8 | run.beneath << 16 |
                            (run.beneath ? column : kColumns) << 24);
        }
        return sum;
    }

private:
    // Once the stock is out, each card of the waste is a stage of the search, and so a move of its own.
    int safe_source(const Layout& layout) const {
        const Bits safe = layout.up.safe();
        for (int column = 0; column < columns_; ++column)
            if (has(safe, layout.tops[column].low) && layout.tops[column].size) return column;
        return layout.stock_size() && has_safe_waste(layout) ? kWaste : -1;
    }

    void make(Layout& layout, Move move) const {
        if (move == general::kDraw) {
            ++layout.drawn;
            return;
        }
        Card low;
        if (move.source == kWaste) {
            low = static_cast<Card>(waste_top(layout));
            layout.talon ^= bit(last_of(layout.waste()));
        } else {
            Run& run = layout.tops[move.source];
            low = run.low;
            run.low += move.size;
            run.size -= move.size;
            if (!run.size) run = under(move.source, run);
        }
        if (move.target == kFirstFoundation) return layout.up.add(low);
        layout.tops[move.target].low = low;
        layout.tops[move.target].size += move.size;
    }

    int columns_;
    Layout start_;
    std::array<Card, kTalonSize> talon_{};
    std::array<std::array<Run, kMaxCards + 1>, kColumns> runs_{};  // The top one, by the column's size.
};

}  // namespace solitaire::thieves
