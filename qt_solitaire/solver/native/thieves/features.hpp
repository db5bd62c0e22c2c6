// What a position is judged by. Each feature is a cell in one of a few small tables, and the cost of a
// position is the sum of its features' learned weights.
#pragma once

#include "../grid.hpp"
#include "layout.hpp"

namespace solitaire::thieves {

// Where a card lies.
enum Place {
    kUp,
    kInTopRun,
    kUnderOneRun,
    kBuried,
    kDrawnSoon,
    kDrawnLater,
    kHighInWaste,
    kLowInWaste,
    kPlaces
};
constexpr int kPairs = kPlaces * (kPlaces + 1) / 2;  // Of places, for the two copies of a face.

// When a card comes out of the talon, if the waste is dug only after the last draw: 0 if it is out.
constexpr int kDigTime = kTalonSize + 1;
// A wait is the rough time at which all the lower cards of a suit have come out.
constexpr int kWaits = 8;
constexpr auto kWaitOf = [] {
    std::array<std::uint8_t, kDigTime + kTalonSize> waits{};
    for (int from : {1, 5, 13, 29, kDigTime, kDigTime + 2, kDigTime + 8})
        for (int time = from; time < std::ssize(waits); ++time) ++waits[time];
    return waits;
}();

constexpr int kDepths = 6;  // For a run: under 0, 1 or more others, each with or without cards beneath.

constexpr int kPhases = 4;  // No stock, and then its thirds.
inline int phase_of(const Layout& layout) { return (layout.stock_size() + 21) / 22; }

// The talon. A copy is 0 for the one of a face that can go up first, and 1 for the other.
constexpr Grid<kPhases, 2> kTalonCard{0};                         // Phase, in the waste.
constexpr Grid<kPhases, kRanks, 4> kWasteRank{kTalonCard.end()};  // Phase, rank, where its twin is.
constexpr Grid<kRanks, 2, 3> kWasteOrder{kWasteRank.end()};       // Rank, copy, where the lower cards are.
constexpr Grid<4, 2, kWaits> kWasteWait{kWasteOrder.end()};       // Depth, copy, wait.
constexpr Grid<2, 15> kWasteStep{kWasteWait.end()};               // To the card beneath: in suit, ranks.
constexpr Grid<kRanks, 2, 3> kStockOrder{kWasteStep.end()};       // Rank, copy, where the lower cards are.
constexpr Grid<kPhases, 16, 2> kDigRuns{kStockOrder.end()};       // Phase, runs waiting, the card waits too.
constexpr Grid<kPhases, 20> kDigPeak{kDigRuns.end()};             // Phase, most runs waiting.

// Each run of a column, by its depth.
constexpr Grid<kDepths> kRun{kDigPeak.end()};
constexpr Grid<kPhases, kDepths, kRanks> kRunHigh{kRun.end()};    // Its highest rank.
constexpr Grid<kDepths, 6, 3> kRunSize{kRunHigh.end()};           // Its size, gaps.
constexpr Grid<kDepths, kWaits, 4> kRunWait{kRunSize.end()};      // Wait, ranks above its foundation.
constexpr Grid<kDepths, kPairs> kRunParents{kRunWait.end()};      // Where the cards are that it goes on.
constexpr Grid<kDepths, kPairs> kRunChildren{kRunParents.end()};  // Where those are that go on it.
constexpr Grid<kDepths, 6> kRunChain{kRunChildren.end()};         // How many the stock could add to it.
constexpr Grid<2, kWaits, kWaits> kRunOver{kRunChain.end()};      // Its wait, the longest of those on it.
constexpr Grid<kDepths, 3, 2> kRunBlocks{kRunOver.end()};         // A higher card of its suit is on it, copy.

// Each face that is not up, by where its copies are.
constexpr Grid<kRanks, kPairs> kFaceRank{kRunBlocks.end()};
constexpr Grid<2, 4, kPairs> kFaceNeeded{kFaceRank.end()};       // Copy, ranks above its foundation.
constexpr Grid<kPairs, kPairs> kFaceAndNext{kFaceNeeded.end()};  // Where those of the next rank are.

// The table, and what the talon would bring to it.
constexpr Grid<kPhases, 5, 5, 3> kColumnStuck{kFaceAndNext.end()};    // Runs, those with no move, gaps.
constexpr Grid<kRanks + 1, kRanks + 1> kHeights{kColumnStuck.end()};  // Of a suit's foundations.
constexpr Grid<kPhases, 6> kGaps{kHeights.end()};
constexpr Grid<3, 8> kGapsAndDigging{kGaps.end()};          // Gaps, cards dug without one.
constexpr Grid<4, 8, 4> kDigging{kGapsAndDigging.end()};    // Gaps, cards dug, those without one.
constexpr Grid<4, 4, 3> kDrawFate{kDigging.end()};          // Where a draw goes, how soon, gaps.
constexpr Grid<2, kRanks, 2> kDrawWasted{kDrawFate.end()};  // How soon, rank, its twin is up.
constexpr int kFeatures = kDrawWasted.end();

// The two copies of a face, as the pair of their places.
constexpr auto kPairOf = [] {
    std::array<std::uint8_t, kPlaces * kPlaces> pairs{};
    for (int one = 0, pair = 0; one < kPlaces; ++one)
        for (int other = 0; other <= one; ++other, ++pair)
            pairs[one * kPlaces + other] = pairs[other * kPlaces + one] = static_cast<std::uint8_t>(pair);
    return pairs;
}();

using ByFace = std::array<std::uint8_t, kLaneFaces>;

// All that follows from the talon alone, which many positions share.
struct Outlook {
    ByFace places{};              // Of each face's copies in the talon, as digits to the base kPlaces.
    std::array<ByFace, 2> waits;  // Until all below a face has come out once, and twice.
    ByFace chains{};              // How many cards of the stock come in order to be built on a face.
};

inline void note_place(ByFace& places, int face, int place) {
    places[face] = static_cast<std::uint8_t>(places[face] * kPlaces + place);
}

// Digs the waste out with all other cards at hand, and counts the runs that must wait in the columns.
template <class Add>
void dig_out(const Deal& deal, Bits waste, int phase, Add add) {
    Foundations out{kEveryFace, kEveryFace};
    for_each_bit(waste, [&](int place) {
        const Bits face = bit(deal.card_at(place));
        out = {out.once & ~(face & ~out.twice), out.twice & ~face};
    });
    int peak = 0;
    for (; waste; waste ^= bit(last_of(waste))) {
        const int face = deal.card_at(last_of(waste));
        out.add(face);
        const Bits first = out.once ^ unbroken(out.once), second = out.twice ^ unbroken(out.twice);
        const Bits either = first | second, both = first & second;
        const int runs = count(either & ~(either >> 1)) + count(both & ~(both >> 1));
        add(kDigRuns(phase, runs, has(either, face)));
        peak = std::max(peak, runs);
    }
    add(kDigPeak(phase, peak));
}

template <class Add>
Outlook talon_features(const Deal& deal, const Layout& layout, Add add) {
    Outlook outlook;
    std::array<ByFace, 2> times{}, ready{};  // For the earlier copy and the later.
    std::array<Card, kTalonSize> order;
    int cards = 0;
    const auto comes_out = [&](int face, int time, Place place) {
        times[0][face] = std::exchange(times[1][face], static_cast<std::uint8_t>(time));
        note_place(outlook.places, face, place);
        order[cards++] = static_cast<Card>(face);
    };
    const int stock = layout.stock_size(), phase = phase_of(layout);
    while (cards < stock)
        comes_out(deal.card_at(layout.drawn + cards), cards + 1, cards < 10 ? kDrawnSoon : kDrawnLater);
    for (Bits waste = layout.waste(); waste; waste ^= bit(last_of(waste)))
        comes_out(deal.card_at(last_of(waste)), kDigTime + cards - stock,
                  cards - stock < 3 ? kHighInWaste : kLowInWaste);
    for (int copy : {0, 1})
        for (int face = 0; face < kLaneFaces; ++face) {
            if (face % kLane) ready[copy][face] = std::max(ready[copy][face - 1], times[copy][face - 1]);
            outlook.waits[copy][face] = kWaitOf[ready[copy][face]];
        }
    for (int at = cards - 1; at >= 0; --at) {
        const int face = order[at], rank = face % kLane, time = at < stock ? at + 1 : kDigTime + at - stock;
        const int copy = times[1][face] == time, lower = ready[copy][face], twin = times[!copy][face];
        add(kTalonCard(phase, at >= stock));
        if (at < stock) {
            add(kStockOrder(rank, copy, (lower > time) + (lower >= kDigTime)));
            outlook.chains[face + 1] =
                std::max<std::uint8_t>(outlook.chains[face + 1], outlook.chains[face] + 1);
            continue;
        }
        add(kWasteRank(phase, rank, (twin > 0) + (twin >= kDigTime) + (twin > time)));
        add(kWasteOrder(rank, copy, (lower >= kDigTime) + (lower > time)));
        add(kWasteWait(std::bit_width(static_cast<unsigned>(at - stock + 1)) - 1, copy, kWaitOf[lower]));
        if (at + 1 == cards) continue;
        const int next = order[at + 1];
        add(kWasteStep(next / kLane == face / kLane, std::clamp(next % kLane - rank, -7, 7) + 7));
    }
    dig_out(deal, layout.waste(), phase, add);
    return outlook;
}

// Plays cards from the talon as they come, with the columns standing still.
struct Playout {
    Foundations up;
    Bits taken;  // The faces that go on a column.

    bool goes_up(int face) {
        if (!has(up.wanted(), face)) return false;
        up.add(face);
        return true;
    }

    bool is_built(int face) {
        if (!has(taken, face)) return false;
        taken ^= bit(face);
        lay(face);
        return true;
    }

    void lay(int face) { taken |= bit(face) >> 1; }
};

template <class Add>
void playout_features(const Deal& deal, const Layout& layout, Bits taken, int gaps, Add add) {
    Playout digging{layout.up, taken}, drawing = digging;
    int dug = 0, free = 0, spent = 0;
    for (Bits waste = layout.waste(); waste && dug < 7; waste ^= bit(last_of(waste)), ++dug) {
        const int face = deal.card_at(last_of(waste));
        if (!digging.goes_up(face) && !digging.is_built(face)) {
            if (spent++ == gaps) break;
            digging.lay(face);
        }
        free += !spent;
    }
    add(kGapsAndDigging(gaps, free));
    add(kDigging(gaps, dug, free));
    for (int ahead = 0; ahead < std::min(layout.stock_size(), 16); ++ahead) {
        const int face = deal.card_at(layout.drawn + ahead);
        const int fate = drawing.goes_up(face)    ? 0
                         : drawing.is_built(face) ? 1
                                                  : 2 + has(drawing.up.once, face);
        add(kDrawFate(fate, ahead / 4, gaps));
        if (fate >= 2) add(kDrawWasted(ahead / 8, face % kLane, fate - 2));
    }
}

template <class Add>
void face_features(const Foundations& up, const ByFace& places, Add add) {
    for (int ace = 0; ace < kLaneFaces; ace += kLane) {
        const auto pair = [&](int rank) { return kPairOf[places[ace + rank]]; };
        const std::array heights{up.height(ace, 0), up.height(ace, 1)};
        add(kHeights(heights[0], heights[1]));
        for (int rank = heights[1]; rank < kRanks; ++rank) {
            add(kFaceRank(rank, pair(rank)));
            if (rank < kKing) add(kFaceAndNext(pair(rank), pair(rank + 1)));
        }
        for (int copy : {0, 1})
            for (int from = heights[copy], rank = from; rank < std::min(from + 4, kRanks); ++rank)
                add(kFaceNeeded(copy, rank - from, pair(rank)));
    }
}

template <class Add>
void table_features(const Deal& deal, const Layout& layout, const Outlook& outlook, Add add) {
    const int phase = phase_of(layout);
    ByFace places = outlook.places;
    Bits taken = 0;
    int gaps = 0;
    for (int column = 0; column < deal.columns(); ++column) {
        Run run = layout.tops[column];
        run.size ? taken |= bit(run.low) >> 1 : ++gaps;
        for (int place = kInTopRun; run.size; run = deal.under(column, run), place += place < kBuried)
            for (int face = run.low; face <= run.high(); ++face) note_place(places, face, place);
    }
    add(kGaps(phase, gaps));
    const auto pair = [&](int face) { return kPairOf[places[face]]; };
    face_features(layout.up, places, add);
    const Bits wanted = layout.up.wanted();
    for (int column = 0; column < deal.columns(); ++column) {
        int runs = 0, stuck = 0, wait_above = 0;
        Bits above = 0;
        for (Run run = layout.tops[column]; run.size; run = deal.under(column, run), ++runs) {
            const int depth = 2 * std::min(runs, 2) + !run.beneath, copy = has(layout.up.once, run.low);
            const int wait = outlook.waits[copy][run.low], rank = run.low % kLane;
            add(kRun(depth));
            add(kRunHigh(phase, depth, run.high() % kLane));
            add(kRunSize(depth, run.size - 1, gaps));
            add(kRunWait(depth, wait, rank - layout.up.height(run.low - rank, copy)));
            add(kRunParents(depth, pair(run.high() + 1)));
            add(kRunChildren(depth, rank == kAce ? 0 : pair(run.low - 1)));
            add(kRunChain(depth, outlook.chains[run.low]));
            if (runs) {
                const Bits higher = above >> run.low & (bit(kRanks - rank) - 2);
                add(kRunOver(!run.beneath, wait, wait_above));
                add(kRunBlocks(depth, higher ? 1 + (higher >> run.size & 1) : 0, copy));
            }
            stuck += !has(taken, run.high()) && !has(wanted, run.low);
            above |= bit(run.low);
            wait_above = std::max(wait_above, wait);
        }
        add(kColumnStuck(phase, runs, stuck, gaps));
    }
    playout_features(deal, layout, taken, gaps, add);
}

}  // namespace solitaire::thieves
