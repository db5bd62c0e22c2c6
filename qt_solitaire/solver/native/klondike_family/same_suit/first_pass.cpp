#include "first_pass.hpp"

#include <numeric>
#include <queue>

#include "../shorten.hpp"
#include "game.hpp"
#include "layered_search.hpp"

namespace solitaire::klondike_family::same_suit {
namespace {

constexpr int kStatesForAChoice = 150, kStatesInASample = 12;
constexpr std::size_t kMostChoices = 4;

// Changes to `Game::cost`, fitted to wins with the stock unseen. Room counts for more than progress.
constexpr int kRootRefund = 117, kTalonCardRefund = 87, kGapGain = 275, kFreeRootGain = 48;
constexpr int kLowOrphanGain = 41, kKingOrphanCost = 63, kLooseCost = 15;
constexpr Bits kTwosToFives = kAces * 0b11110;

int cost_of(const Game& game, const Game::State& state) {
    const int roots = std::reduce(state.stages.begin(), state.stages.end(), 0);  // And a constant.
    const Bits free_roots = state.roots.once & (children_of(state.open()) | state.next_up());
    const Bits orphans = state.orphans().once;
    return game.cost(state) - kRootRefund * roots - kTalonCardRefund * count(state.left) -
           kGapGain * (state.empty_columns() > 0) - kFreeRootGain * count(free_roots) -
           kLowOrphanGain * count(orphans & kTwosToFives) + kKingOrphanCost * count(orphans & kKings) +
           kLooseCost * count(state.loose.once);
}

// Best-first among the states that are reached without a draw.
class Lookahead {
public:
    struct Node {
        Game::State state;
        int cost;
        std::size_t parent;
        std::uint16_t action;
        std::size_t last_take;  // The last node on the way here that took a waste card, or else 0.
    };

    explicit Lookahead(const Game& game) : game_(game) {}

    const std::vector<Node>& run(const Game::State& start, int states) {
        nodes_.assign(1, {start, cost_of(game_, start), 0, 0, 0});
        std::priority_queue<std::pair<int, std::size_t>> queue;
        queue.emplace(0, 0);
        for (seen_.clear(); std::ssize(seen_) < states && !queue.empty();) {
            const std::size_t at = queue.top().second;
            queue.pop();
            const Node node = nodes_[at];
            const Bits hash = game_.hash(node.state);
            if (std::ranges::find(seen_, hash) != seen_.end()) continue;
            seen_.push_back(hash);
            const auto add = [&](std::uint16_t action) {
                Game::State child = node.state;
                game_.play(child, action);
                const int cost = cost_of(game_, child);
                const bool takes = child.left != node.state.left;
                queue.emplace(-cost, nodes_.size());
                nodes_.push_back({child, cost, at, action, takes ? nodes_.size() : node.last_take});
            };
            game_.for_each_action(node.state, add, false);
        }
        return nodes_;
    }

private:
    const Game& game_;
    std::vector<Node> nodes_;
    std::vector<Bits> seen_;
};

}  // namespace

std::vector<Line> first_pass_choices(const Position& position) {
    const Game game(position);
    Lookahead lookahead(game);
    const auto& nodes = lookahead.run(game.start(), kStatesForAChoice);
    std::vector<std::pair<int, std::size_t>> ranking;
    for (const auto& node : nodes) ranking.emplace_back(node.cost, node.last_take);
    std::ranges::sort(ranking);

    std::vector<Line> lines;
    std::vector<std::pair<Bits, int>> outcomes;  // The cards left, and the gaps.
    for (const auto& [cost, end] : ranking) {
        const std::pair outcome(nodes[end].state.left, nodes[end].state.empty_columns());
        if (std::ranges::find(outcomes, outcome) != outcomes.end()) continue;
        if (end && outcomes.size() >= kMostChoices) continue;
        outcomes.push_back(outcome);
        std::vector<std::uint16_t> actions;
        for (std::size_t at = end; at; at = nodes[at].parent)
            actions.insert(actions.begin(), nodes[at].action);
        Line& line = lines.emplace_back(line_of(position, game.plan(actions)));
        if (!end) line.push_back({kStock, kWaste, 1});
        // What follows the last play from the waste can wait.
        while (end && line.back().source != kWaste) line.pop_back();
    }
    return lines;
}

bool wins_after_first_pass(const Position& position, Budget& budget) {
    Game game(position);
    Lookahead lookahead(game);
    Game::State state = game.start();
    const auto talon_size = static_cast<int>(position.stock.size() + position.waste.size());
    for (int drawn = state.cursor; drawn < talon_size;) {
        const auto& nodes = lookahead.run(state, kStatesInASample);
        state = nodes[std::ranges::min_element(nodes, {}, &Lookahead::Node::cost)->last_take].state;
        drawn = std::min(talon_size, drawn + position.rules.draw_size(0));
        state.cursor = static_cast<std::uint8_t>(drawn);
    }
    game.start_from(state);
    return LayeredSearch(game, position.rules, budget).run().has_value();
}

}  // namespace solitaire::klondike_family::same_suit
