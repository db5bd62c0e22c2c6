#include "solve.hpp"

#include "complete.hpp"

namespace solitaire::general {
namespace {

constexpr int kFirstWidth = 2;
// A win is usually found sooner than this, and a proof is then not worth starting.
constexpr int kNodesBeforeProof = 4000;

int wider(int width) {
    if (width == kMostWidth) throw OutOfBudget{};
    return std::min(width + (width + 1) / 2, kMostWidth);
}

}  // namespace

// Finding a win and proving a loss want different searches, so the two take turns.
std::optional<Line> solve(const Rules& rules, const State& start, const Weights& weights, Budget& budget) {
    const Game game{rules, rules.has_endless_stock()};
    // With more than a deck in play, a proof is seldom in reach.
    const int beam_nodes_for_one = start.cards_in_piles() > kFaces ? 6 : 1;
    std::optional<CompleteSearch> complete;
    bool may_prove = true;
    for (int width = kFirstWidth, round = 0;; width = wider(width), ++round) {
        const std::int64_t before = budget.nodes();
        if (auto line = beam_search(game, start, weights, {width, static_cast<Bits>(round)}, budget)) return line;
        const std::int64_t spent = budget.nodes() - before;
        const bool ran_dry = spent < 50 * width;
        if (!may_prove || (!ran_dry && budget.nodes() < kNodesBeforeProof)) continue;
        if (!complete) complete.emplace(game, start, weights, budget);
        const Verdict verdict = complete->advance(ran_dry ? 400 * width : spent / beam_nodes_for_one);
        if (verdict == Verdict::winnable) return complete->line();
        if (verdict == Verdict::unwinnable) return std::nullopt;
        if (complete->is_full()) {
            complete.reset();
            may_prove = false;
        }
    }
}

Line find_win(const Rules& rules, const State& start, const Weights& weights, Bits seed, Budget& budget) {
    const Game game{rules, rules.has_endless_stock()};
    for (int width = 1;; width = wider(width))
        if (auto line = beam_search(game, start, weights, {width, scramble(seed) + width}, budget)) return *line;
}

}  // namespace solitaire::general
