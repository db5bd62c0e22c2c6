#include "search.hpp"

#include "../general/engine.hpp"
#include "beam.hpp"

namespace solitaire::thieves {
namespace {

using general::Rules;
using general::State;

constexpr std::int16_t kLearned[] = {
#include "weights.inc"
};
static_assert(std::size(kLearned) == kFeatures,
              "the features have changed, so the weights must be learned again");

// Each wins deals that the others miss.
constexpr std::array<Tolls, 3> kTolls{{{80, 0, 0, 150}, {50, 50, 50, 150}, {80, 0, 0, 400}}};
constexpr int kShake = 6;

Weights shaken(Bits seed) {
    Weights weights;
    for (int feature = 0; feature < kFeatures; ++feature) {
        const auto shake = static_cast<int>(scramble(seed * kFeatures + feature) % (2 * kShake + 1)) - kShake;
        weights[feature] = static_cast<std::int16_t>(kLearned[feature] + shake);
    }
    return weights;
}

bool builds_down_in_suit(const Rules& rules) {
    for (int face = 0; face < kFaces; ++face) {
        const Bits child = rank_of(face) == kAce ? 0 : bit(face - 1);
        if (rules.column_takes[face] != child || rules.lifts_with[face] != child) return false;
    }
    return rules.column_takes[general::kNoFace] == general::kEveryFace && rules.by_room;
}

bool takes_two_decks_up(const Rules& rules) {
    for (int suit = 0; suit < kSuits; ++suit)
        if (std::ranges::count(rules.pack, suit) != 2) return false;
    return rules.foundations == 2 * kSuits && rules.rises_in_suit && rules.first_rank == kAce &&
           !rules.come_back && rules.collects == general::Collects::nothing &&
           rules.goal == general::Goal::every_card_up;
}

// The general steps name their foundations, and never play a safe card.
Line as_general_steps(const Rules& rules, State state, const Deal& deal, const Line& moves) {
    Layout layout = deal.start();
    Line steps;
    for (Move move : moves) {
        const bool is_safe = deal.has_safe_waste(layout), digs = move.source == kWaste;
        deal.step(layout, move);
        if (is_safe) continue;
        if (digs) move.size = state.drawn;
        if (move.target == kFirstFoundation) {
            const Card face = digs ? state.waste_top() : state.top(move.source);
            move.target = static_cast<std::uint8_t>(general::foundation_for(rules, state, face));
        }
        general::step({rules, false}, state, move);
        steps.push_back(move);
    }
    return steps;
}

}  // namespace

bool is_thieves_game(const Rules& rules, const State& start) {
    const bool is_all_face_up = std::all_of(start.cards.begin(), start.cards.begin() + start.cards_in_piles(),
                                            [](Card card) { return card < general::kFaceDown; });
    return builds_down_in_suit(rules) && takes_two_decks_up(rules) && is_all_face_up &&
           rules.columns <= kColumns && rules.covers.empty() && !rules.cells &&
           !start.size(general::kReserve) && rules.deals == general::Deals::to_waste &&
           rules.has_one_pass_singly(0) && start.size(general::kTalon) <= kTalonSize;
}

std::optional<Line> beam_search(const Rules& rules, const State& root, int width, Bits seed, Budget& budget) {
    const Deal deal(root, rules.columns);
    const Weights weights = shaken(seed);
    Judge judge(deal, weights, budget);
    Beam beam(deal, judge, width, kTolls[seed % kTolls.size()], budget);
    const std::optional<Line> moves = beam.run(deal.start(), [](const Layout&, int, int) { return true; });
    return moves ? std::optional(as_general_steps(rules, root, deal, *moves)) : std::nullopt;
}

}  // namespace solitaire::thieves
