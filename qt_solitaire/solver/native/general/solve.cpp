#include "solve.hpp"

#include "../clearing/searches.hpp"
#include "complete.hpp"
#include "deadlock.hpp"
#include "dive.hpp"
#include "suitless.hpp"

namespace solitaire::general {
namespace {

// A win is usually found sooner than this, and a proof is then not worth starting.
constexpr int kNodesBeforeProof = 30'000;
constexpr int kShortestDive = 160, kDiveForWidth = 12, kWidthToGiveUp = 300;
// Few wins need a run to be split, and the extra moves crowd a beam. So only one wide beam in four has them.
constexpr int kWidthToSplitRuns = 200;
constexpr int kWidthToDoubtWeights = 20;

// Each call tries harder than the last.
class Finder {
public:
    Finder(const Game& game, const State& root, const Weights& weights, Bits seed, Budget& budget)
        : game_(game), root_(root), weights_(weights), seed_(seed), budget_(budget) {}

    int width() const { return width_; }

    // The last try met so few positions that a wider one is not likely to do better.
    bool ran_dry() const { return spent() < 50 * width_; }
    std::int64_t spent() const { return ended_ - began_; }

    std::optional<Line> try_again() {
        began_ = budget_.nodes();
        std::optional<Line> steps = widen_and_search();
        ended_ = budget_.nodes();
        return steps;
    }

private:
    std::optional<Line> widen_and_search() {
        if (width_ == kMostWidth) throw OutOfBudget{};
        width_ = std::min(width_ + width_ / 3 + 1, kMostWidth);
        if (!root_.size(kTalon)) {
            const int positions = kShortestDive + std::min(kDiveForWidth * width_, kMostWidth);
            if (auto steps = dive(game_, root_, next_weights(), positions, budget_)) return steps;
        }
        const BeamShape shape{.width = width_,
                              .splits_runs = width_ >= kWidthToSplitRuns && ++wide_beams_ % 4 == 0};
        return beam_search(game_, root_, next_weights(), shape, budget_);
    }

    // After many failures the weights may simply not suit these rules.
    Weights next_weights() {
        const bool wildly = width_ >= kWidthToDoubtWeights && scramble(seed_) % 2 == 0;
        return shaken(weights_, seed_++, wildly);
    }

    const Game& game_;
    const State& root_;
    const Weights& weights_;
    Bits seed_;
    Budget& budget_;
    int width_ = 0, wide_beams_ = 0;
    std::int64_t began_ = 0, ended_ = 0;
};

// Finding a win and proving a loss want different searches, so the two take turns.
std::optional<Line> decide(const Game& game, const State& root, const Weights& weights, Budget& budget) {
    if (is_deadlocked(game.rules, root)) return std::nullopt;
    // With more than a deck in play, a proof is seldom in reach.
    const int proof_share = weights[kProofShare] / (root.cards_in_piles() > kFaces ? 6 : 1);
    Finder finder(game, root, weights, 0, budget);
    const Game for_proof{game.rules, game.rules.has_plain_waste()};
    std::optional<CompleteSearch> complete;
    for (bool may_prove = true;;) {
        if (auto steps = finder.try_again()) return steps;
        const bool ran_dry = finder.ran_dry();
        if (!may_prove || (!ran_dry && budget.nodes() < kNodesBeforeProof)) continue;
        if (!complete) complete.emplace(for_proof, root, weights, budget);
        const std::int64_t share = finder.spent() * proof_share / 100 * complete->promise() / 100;
        const Verdict verdict = complete->advance(ran_dry ? 400 * finder.width() : share);
        if (verdict == Verdict::winnable) return complete->steps();
        if (verdict == Verdict::unwinnable) return std::nullopt;
        may_prove = !complete->is_full();
        if (!may_prove) complete.reset();
    }
}

// Searches start once the safe cards are up, and leave out what `spelled_out` puts back.
template <class Search>
std::optional<Line> line_by(const Game& game, const State& start, Search search) {
    const State root = settled(game, start);
    const std::optional<Line> steps = is_won(game.rules, root) ? Line{} : search(root);
    return steps ? std::optional(spelled_out(game, start, *steps)) : std::nullopt;
}

}  // namespace

std::optional<Line> solve(Rules rules, State start, const Weights& weights, Budget& budget) {
    if (clearing::is_chain_game(rules, start)) return clearing::search_chains(rules, start, budget);
    if (clearing::is_pair_game(rules, start)) return clearing::search_pairs(rules, start, budget);
    if (clearing::is_outranking_game(rules, start)) return clearing::search_outranking(start, budget);
    if (ignores_suits(rules)) make_all_clubs(rules, start);
    const Game game{rules, rules.has_endless_stock()};
    return line_by(game, start, [&](const State& root) { return decide(game, root, weights, budget); });
}

std::optional<Line> find_win(const Rules& rules, const State& start, const Weights& weights, Bits seed,
                             Budget& budget) {
    const Game game{rules, rules.has_endless_stock()};
    return line_by(game, start, [&](const State& root) {
        Finder finder(game, root, weights, scramble(seed), budget);
        std::optional<Line> steps;
        while (!steps && !(finder.ran_dry() && finder.width() > kWidthToGiveUp)) steps = finder.try_again();
        return steps;
    });
}

std::optional<Line> find_fine_line(const Rules& rules, const State& start, const Weights& weights,
                                   BeamShape shape, Budget& budget) {
    const Game game{rules, false};
    return line_by(game, start,
                   [&](const State& root) { return beam_search(game, root, weights, shape, budget); });
}

}  // namespace solitaire::general
