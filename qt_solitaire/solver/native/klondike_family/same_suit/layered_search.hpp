// Best-first search for the games with few passes.
//
// A state that has used less of the stock looks worse but has more chances left, so states compete
// only within a layer: one stretch of one pass. The search visits the layers in turn, again and
// again, and so widens like a beam search that never starts over. It drops no state, so running
// out of them proves a loss.
//
// A Game has:
//   State, with `cursor` and `pass`, and a 16-bit Action
//   start(), won(state), cost(state), play(state, action), for_each_action(state, callback)
//   hash(state) and same(state, other), which leave out the pass
#pragma once

#include <optional>

#include "../../storage.hpp"
#include "../game.hpp"

namespace solitaire::klondike_family {

template <class Game>
class LayeredSearch {
public:
    using State = typename Game::State;
    using Action = std::uint16_t;

    LayeredSearch(Game& game, const Rules& rules, Budget& budget)
        : game_(game),
          rules_(rules),
          budget_(budget),
          nodes_(budget),
          seen_(budget),
          layers_(kMaxPassesInSuit * kLayersPerPass, Heap(budget)) {}

    // The actions that win, or nothing if none do.
    std::optional<std::vector<Action>> run() {
        if (game_.won(game_.start())) return std::vector<Action>{};
        expand({game_.start(), 0, 0});
        for (bool any = true; any && !winner_;) {
            any = false;
            for (Heap& layer : layers_) {
                any |= !layer.empty();
                climb(layer);
            }
        }
        if (!winner_) return std::nullopt;
        std::vector<Action> actions{winner_->action};
        for (std::uint32_t at = winner_->parent; at; at = nodes_[at].parent)
            actions.push_back(nodes_[at].action);
        std::ranges::reverse(actions);
        return actions;
    }

private:
    struct Node {
        State state;
        std::uint32_t parent;
        Action action;
    };

    struct Slot {
        std::uint32_t short_hash = 0, node_plus_one = 0;
        bool used() const { return node_plus_one != 0; }
        Bits hash() const { return short_hash; }
    };

    static constexpr int kStretch = 13, kLayersPerPass = kMaxStock / kStretch + 1;

    // A layer holds states not yet made: merit, parent and action, from the top bits down.
    static constexpr int kParentShift = 16, kMeritShift = 44, kBestMerit = (1 << 19);

    // Expands the layer's best new state, and goes on for as long as that finds a better one.
    void climb(Heap& layer) {
        for (Bits merit = 0; !winner_ && !layer.empty() && layer.top() >> kMeritShift > merit;) {
            const Bits entry = layer.pop();
            const auto parent = static_cast<std::uint32_t>(entry % bit(kMeritShift) >> kParentShift);
            Node node{nodes_[parent].state, parent, static_cast<Action>(entry)};
            game_.play(node.state, node.action);
            if (expand(node)) merit = entry >> kMeritShift;
        }
    }

    // False if the state was seen before. Where all passes draw alike, the same state in an earlier
    // pass counts, since it can play any line that this one can.
    bool expand(const Node& node) {
        budget_.spend_node();
        const State& state = node.state;
        const auto hash = static_cast<std::uint32_t>(game_.hash(state));
        Slot& slot = seen_.find(hash, [&](const Slot& other) {
            if (other.short_hash != hash) return false;
            const State& earlier = nodes_[other.node_plus_one - 1].state;
            return (rules_.draws_alike() ? earlier.pass <= state.pass : earlier.pass == state.pass) &&
                   game_.same(state, earlier);
        });
        if (slot.used()) return false;
        const std::uint32_t index = nodes_.add(node);
        if (index >> (kMeritShift - kParentShift)) throw OutOfBudget{};
        seen_.store(slot, {hash, index + 1});
        game_.for_each_action(state, [&](Action action) {
            State child = state;
            game_.play(child, action);
            if (game_.won(child)) winner_ = {child, index, action};
            const auto merit =
                static_cast<Bits>(std::clamp(kBestMerit - game_.cost(child), 1, 2 * kBestMerit - 1));
            Heap& layer = layers_[child.pass * kLayersPerPass + child.cursor / kStretch];
            layer.push(merit << kMeritShift | Bits{index} << kParentShift | action);
        });
        return true;
    }

    Game& game_;
    const Rules& rules_;
    Budget& budget_;
    Arena<Node> nodes_;
    HashTable<Slot> seen_;
    std::vector<Heap> layers_;
    std::optional<Node> winner_;
};

}  // namespace solitaire::klondike_family
