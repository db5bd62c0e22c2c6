// Greedy best-first search. With no stock to turn, it is the quickest way to an easy win. It can get stuck
// in a hopeless branch, so it gives up early. It never proves a loss.
#pragma once

#include <optional>

#include "costs.hpp"
#include "frontier.hpp"
#include "moves.hpp"

namespace solitaire::general {

// The steps from a settled position that is not won.
inline std::optional<Line> dive(const Game& game, const State& root, const Weights& weights,
                                int most_positions, Budget& budget) {
    Costs costs(game, weights);
    Trails trails(budget);
    Arena<State> states(budget);  // Each has the index of its trail.
    Heap candidates(budget);
    Line moves;
    std::array<int, 1024> crowds{};
    trails.visit(game, root);
    trails.add(0, kDraw);
    for (std::uint32_t at = states.add(root); std::cmp_less(at, most_positions);) {
        costs.survey(states[at]);
        const int toll = weights[kRut] * crowds[likeness(game.rules, states[at]) % crowds.size()]++ / 8;
        list_moves(game, states[at], Choice::promising, moves);
        for (Move move : moves) {
            budget.spend_node();
            int cost = costs.of_plain(move);
            if (cost == Costs::kNotPlain) {
                State next = states[at];
                const Bits changed = step(game, next, move);
                if (is_won(game.rules, next)) return trails.steps_to(trails.add(at, move));
                cost = costs.of_next(next, changed);
            }
            candidates.push(Candidate{cost + toll, at, move}.packed());
        }
        for (const std::uint32_t last = at; at == last;) {
            if (candidates.empty()) return std::nullopt;
            budget.spend_node();
            const Candidate best = Candidate::unpacked(candidates.pop());
            State next = states[best.from];
            step(game, next, best.move);
            if (!trails.visit(game, next)) continue;
            trails.add(best.from, best.move);
            at = states.add(next);
        }
    }
    return std::nullopt;
}

}  // namespace solitaire::general
