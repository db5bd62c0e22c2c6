// Searches the known cards, best first, for the best ways to show another.
#pragma once

#include <optional>

#include "../general/keys.hpp"
#include "../general/moves.hpp"
#include "judge.hpp"

namespace solitaire::fair_planner {

struct Plan {
    Line steps;    // As the general searches give them.
    State judged;  // Where it ends; or, if it ends with a draw or a redeal, the position before that.
    bool draws;
    int worth;
};

// Draws can be left out only once the stock is known.
inline Game game_of(const Rules& rules, const State& state) {
    return {rules, rules.has_endless_stock() && (state.pass || !state.stock_size())};
}

class Planner {
public:
    Planner(const Rules& rules, const Worths& worths, Budget& budget)
        : rules_(rules),
          budget_(budget),
          judge_(rules, worths),
          nodes_(Metered<Node>(budget)),
          queue_(budget) {}

    // Each plan wins or shows a card. They come best first, and differ in their first step or in the pile
    // that they show a card of. If there are none, no card can be shown or the search was too short,
    // though it is made longer and longer up to `most_nodes`.
    std::vector<Plan> plans(const View& view, int nodes, int most_nodes, std::size_t most) {
        judge_.set_unseen(view.unseen);
        skips_draws_ = game_of(rules_, view.state).skips_draws;
        const State root = settled(game(), view.state);
        if (is_won(rules_, root)) return {{{}, root, false, kWon}};
        if (shows_card(rules_, root)) return {{{}, root, false, judge_.survey(root)}};
        search(root, nodes, Choice::promising);
        while (ends_.empty() && nodes < most_nodes) {
            nodes = std::min(kLonger * nodes + 1, most_nodes);
            search(root, nodes, Choice::distinct);
            if (is_exhausted_) break;
        }
        time_draws();
        std::ranges::stable_sort(ends_, std::greater{}, &End::worth);
        std::vector<Plan> plans;
        for (const End& end : std::span(ends_).first(std::min(most, ends_.size()))) {
            Plan& plan =
                plans.emplace_back(Plan{steps_to(end.from), nodes_[end.from].state, end.draws, end.worth});
            plan.steps.push_back(end.move);
            if (!end.draws) step(game(), plan.judged, end.move);
        }
        return plans;
    }

    // The last search met every position in reach.
    bool is_exhausted() const { return is_exhausted_; }

    // After a search that found no plan: the way to a better position, unless there is proof that none leads
    // on. It ends at a greater worth than it began with, so a run of these cannot loop.
    std::optional<Plan> improvement() const {
        if (is_exhausted_ || best_ == 0) return std::nullopt;
        return Plan{steps_to(best_), nodes_[best_].state, false, nodes_[best_].worth};
    }

private:
    static constexpr int kLonger = 5;
    // For each step: a little to keep plans tidy, and more to keep the search broad.
    static constexpr int kPlanToll = 6, kSearchToll = 24;
    static constexpr int kSpaceToll = 1 << 16, kEarlyDrawToll = 3 * kDoubling;

    struct Node {
        State state;
        std::uint32_t before;
        Move move;
        int depth, worth;
    };

    struct End {
        std::uint32_t from;
        Move first, move;
        Bits shown;  // The piles.
        bool draws;
        int worth;
    };

    Game game() const { return {rules_, skips_draws_}; }

    void search(const State& root, int nodes, Choice choice) {
        nodes_.clear();
        ends_.clear();
        visits_.assign(std::bit_ceil(2u * nodes + 2 * kMostMoves), 0);
        best_ = 0;
        nodes_.push_back({root, 0, kDraw, 0, judge_.survey(root)});
        space_toll_ = 0;
        explore(0, nodes, choice);
        is_exhausted_ = queue_.empty();
        if (rules_.deals != Deals::row_if_full || !root.stock_size() || !spaces(nodes_[best_].state)) return;
        // A row waits for full columns, and a search that values spaces would be slow to fill them.
        std::ranges::fill(visits_, 0);
        space_toll_ = kSpaceToll;
        explore(best_, nodes / 4, choice);
    }

    void explore(std::uint32_t start, int nodes, Choice choice) {
        for (std::uint32_t at = start;; at = nodes_[at].before) {
            visit(nodes_[at].state);
            if (!at) break;
        }
        queue_.clear();
        queue_.push(start);
        for (const std::int64_t end = budget_.nodes() + nodes; !queue_.empty() && budget_.nodes() < end;)
            expand(static_cast<std::uint32_t>(queue_.pop()), choice);
    }

    void expand(std::uint32_t at, Choice choice) {
        const Node node = nodes_[at];
        judge_.survey(node.state);
        list_moves(game(), node.state, choice, moves_);
        moves_.resize(std::min<std::size_t>(moves_.size(), kMostMoves));
        for (Move move : moves_) {
            budget_.spend_node();
            Node next{node.state, at, move, node.depth + length_of(node.state, move), 0};
            if (move == kRedeal && rules_.may_redeal_blindly(node.state.pass)) {
                // It undoes all building, so only the cards that are up count. And it can wait.
                offer(next, bit(kStock), true, (node.state.cards_up - kMaxCards) * kDoubling);
                continue;
            }
            const Bits changed = step(game(), next.state, move);
            if (is_won(rules_, next.state)) {
                offer(next, 0, false, kWon);
            } else if (!shows_card(rules_, next.state)) {
                enqueue(next, changed);
            } else if (move == kDraw) {
                offer(next, bit(kStock), true, judge_.of_next(node.state, 0, true));
            } else {
                offer(next, turned(next.state), false, judge_.of_next(next.state, changed, false));
            }
        }
    }

    void enqueue(Node& node, Bits changed) {
        if (!visit(node.state)) return;
        const auto index = static_cast<std::uint32_t>(nodes_.size());
        node.worth = judge_.of_next(node.state, changed, false);
        nodes_.push_back(node);
        if (tidy_worth(node) > tidy_worth(nodes_[best_])) best_ = index;
        const int rank =
            node.worth - node.depth * kSearchToll - (space_toll_ ? space_toll_ * spaces(node.state) : 0);
        queue_.push(static_cast<Bits>(std::int64_t{rank} + (1 << 30)) << 32 | index);
    }

    void offer(const Node& node, Bits shown, bool draws, int worth) {
        Move first = node.move;
        for (std::uint32_t at = node.before; at; at = nodes_[at].before) first = nodes_[at].move;
        const End end{node.before, first, node.move, shown, draws, worth - node.depth * kPlanToll};
        for (End& other : ends_) {
            if (other.first != first || other.shown != shown) continue;
            if (end.worth > other.worth) other = end;
            return;
        }
        ends_.push_back(end);
    }

    // Learned worths are slow to see that a draw can wait while a card can be turned; or, where every card
    // comes round again, that it costs nothing to look through the stock first.
    void time_draws() {
        const bool is_free = rules_.has_endless_stock() && rules_.draws_singly_from(0);
        const bool can_turn =
            std::ranges::any_of(ends_, [](const End& end) { return end.shown && !end.draws; });
        for (End& end : ends_)
            if (is_free && end.draws && end.from == 0)
                end.worth += 4 * kEarlyDrawToll;
            else if (can_turn && end.draws)
                end.worth -= kEarlyDrawToll;
    }

    // The draws that a step leaves out count a little each.
    int length_of(const State& state, Move move) const {
        const int ahead = move.plays_waste() ? move.size - state.drawn : 0;
        return 1 + (ahead < 0 ? ahead + state.size(kTalon) : ahead) / (4 * rules_.draws[0]);
    }

    static int tidy_worth(const Node& node) { return node.worth - node.depth * kPlanToll; }

    int spaces(const State& state) const {
        int found = 0;
        for (int column = 0; column < rules_.columns; ++column) found += !state.size(column);
        return found;
    }

    Bits turned(const State& state) const {
        Bits piles = 0;
        for (int column = 0; column < rules_.columns; ++column)
            if (state.size(column) && state.top(column) == kUnseen) piles |= bit(column);
        return piles;
    }

    // Unlike `fingerprint`, it takes columns to be alike while rows are to come, as those rows are unseen.
    Bits print_of(const State& state) const {
        const auto of_pile = [&](int pile, Bits salt) {
            return hash_bytes(state.pile(pile).data(), state.pile(pile).size(), salt);
        };
        Bits print = scramble(state.size(kReserve) | cursor_that_matters(game(), state) << 8 |
                              rules_.kind_of_pass(state.pass) << 16) +
                     scramble(~state.wanted);
        print +=
            rules_.waste_plays ? of_pile(kTalon, 1) : scramble(~rules_.waste_takes[state.waste_top()] - 1);
        for (int column = 0; column < rules_.columns; ++column)
            print += of_pile(column, rules_.covers.empty() ? 2 : scramble(3 + column));
        for (int side = rules_.columns; side < rules_.sides_end; ++side)
            print += of_pile(side, scramble(3 + side));
        for (int cell = 0; cell < rules_.cells; ++cell) print += scramble(bit(32) + state.cells[cell]);
        return print | 1;
    }

    // False if it has been met before.
    bool visit(const State& state) {
        const Bits print = print_of(state);
        const std::size_t last = visits_.size() - 1;
        std::size_t at = print >> 32 & last;
        while (visits_[at] && visits_[at] != print) at = (at + 1) & last;
        return !std::exchange(visits_[at], print);
    }

    Line steps_to(std::uint32_t at) const {
        Line steps;
        for (; at; at = nodes_[at].before) steps.push_back(nodes_[at].move);
        std::ranges::reverse(steps);
        return steps;
    }

    static constexpr int kMostMoves = 200;

    const Rules& rules_;
    Budget& budget_;
    Judge judge_;
    MeteredVector<Node> nodes_;
    Heap queue_;
    std::vector<Bits> visits_;
    std::vector<End> ends_;
    Line moves_;
    std::uint32_t best_ = 0;
    int space_toll_ = 0;
    bool skips_draws_ = false, is_exhausted_ = false;
};

// Plays the plan, and gives faces to the cards that it shows.
inline void follow(const Rules& rules, View& view, const Plan& plan) {
    view.state = plan.judged;
    if (plan.draws) Turn(rules, view.state).make(plan.steps.back());
    reveal(rules, view, plan.draws);
}

}  // namespace solitaire::fair_planner
