#include "beam.hpp"

#include <limits>

#include "deadlock.hpp"
#include "dominance.hpp"
#include "frontier.hpp"
#include "moves.hpp"

namespace solitaire::general {
namespace {

constexpr int kWidthToSeekDeadlocks = 20;  // Narrower beams win easy deals, which have few.

struct Node {
    State state;
    std::uint32_t trail;
    int toll;  // For the way here: its length, and the points that it missed.
};

// The best positions after the next turn of the stock.
class Pool {
public:
    Pool(std::size_t room, Budget& budget) : room_(room), entries_(budget), worst_first_(budget) {}

    struct Entry {
        Node node;  // Its trail is that of the position before the turn.
        Move move;
        int cost;
    };

    void offer(const Entry& entry) {
        auto slot = static_cast<std::uint32_t>(used_);
        if (used_ == room_) {
            if (entry.cost >= entries_[slot_of(worst_first_.top())].cost) return;
            slot = slot_of(worst_first_.pop());
        } else if (used_++ == entries_.size()) {
            entries_.add(entry);
        }
        entries_[slot] = entry;
        worst_first_.push(Candidate{-entry.cost, slot, kDraw}.packed());
    }

    template <class Visit>
    void drain_best_first(Budget& budget, Visit visit) {
        std::vector<std::uint32_t> order;
        for (; !worst_first_.empty(); budget.spend_node()) order.push_back(slot_of(worst_first_.pop()));
        for (; !order.empty(); order.pop_back(), budget.spend_node()) visit(entries_[order.back()]);
        used_ = 0;
    }

private:
    static std::uint32_t slot_of(Bits item) { return Candidate::unpacked(item).from; }

    std::size_t room_, used_ = 0;
    Arena<Entry> entries_;
    Heap worst_first_;
};

class Beam {
public:
    Beam(const Game& game, const Weights& weights, BeamShape shape, Budget& budget)
        : game_(game),
          weights_(weights),
          shape_(shape),
          budget_(budget),
          dominance_(game),
          costs_(game, weights),
          layer_(Metered<Node>(budget)),
          next_(Metered<Node>(budget)),
          crowds_(std::bit_ceil(8u * shape.width), Metered<int>(budget)),
          crowd_limit_(1 + (weights[kCrowd] << std::bit_width(static_cast<unsigned>(shape.width)) / 2) / 32),
          trails_(budget),
          candidates_(budget),
          pool_(2 * shape.width, budget) {
        layer_.reserve(shape.width);
        next_.reserve(shape.width);
    }

    std::optional<Line> run(const State& start) {
        admit({start, 0, 0}, kDraw);
        while (!next_.empty()) {
            if (search_stage()) return trails_.steps_to(won_);
            begin_layer();
            pool_.drain_best_first(budget_, [&](const Pool::Entry& entry) {
                if (std::ssize(next_) < shape_.width) admit(entry.node, entry.move);
            });
        }
        return std::nullopt;
    }

private:
    // Goes on until the best position has not got better for a while.
    bool search_stage() {
        int best = std::numeric_limits<int>::max();
        for (int idle = 0; !next_.empty(); ++idle) {
            std::swap(layer_, next_);
            const bool may_turn = can_turn_stock(layer_[0].state);
            const bool is_last = idle >= weights_[kPatience] * (may_turn ? 1 : 2) / 4;
            candidates_.clear();
            for (std::uint32_t at = 0; at < layer_.size(); ++at)
                if (expand(at, is_last)) return true;
            if (const int cost = choose_next_layer(); cost < best) {
                best = cost;
                idle = -1;
            }
        }
        return false;
    }

    bool can_turn_stock(const State& state) const {
        return !game_.skips_draws && (state.stock_size() || game_.rules.may_redeal(state.pass) ||
                                      (state.drawn && game_.rules.has_pass(state.pass + 1)));
    }

    bool expand(std::uint32_t at, bool only_stock) {
        const Node& node = layer_[at];
        costs_.survey(node.state);
        const Choice choice = shape_.splits_runs ? Choice::distinct : Choice::promising;
        list_moves(game_, node.state, choice, moves_);
        if (!shape_.point_worth && !only_stock) dominance_.prune(node.state, moves_);
        for (Move move : moves_) {
            if (move.turns_stock() ? move == kRedeal && node.state.pass >= shape_.last_pass : only_stock)
                continue;
            budget_.spend_node();
            const int paid = node.toll + toll(node.state, move);
            if (const int cost = costs_.of_plain(move); cost != Costs::kNotPlain) {
                candidates_.push(Candidate{cost + paid, at, move}.packed());
                continue;
            }
            State next = node.state;
            const Bits changed = step(game_, next, move);
            if (is_won(game_.rules, next)) {
                won_ = trails_.add(node.trail, move);
                return true;
            }
            const int cost = costs_.of_next(next, changed) + paid;
            if (move.turns_stock())
                pool_.offer({{next, node.trail, paid}, move, cost});
            else
                candidates_.push(Candidate{cost, at, move}.packed());
        }
        return false;
    }

    int toll(const State& state, Move move) const {
        int actions = 1;
        if (move.plays_waste()) {
            const int ahead = move.size - state.drawn;
            actions += (ahead < 0 ? ahead + state.size(kTalon) : ahead) / (4 * game_.rules.draws[0]);
        }
        return actions * weights_[kAction] - points_for(game_.rules, state, move) * shape_.point_worth / 100;
    }

    // Returns the cost of its best position, without the toll.
    int choose_next_layer() {
        begin_layer();
        int best = std::numeric_limits<int>::max();
        while (!candidates_.empty() && std::ssize(next_) < shape_.width) {
            budget_.spend_node();
            const auto [cost, from, move] = Candidate::unpacked(candidates_.pop());
            Node node = layer_[from];
            node.toll += toll(node.state, move);
            step(game_, node.state, move);
            if (admit(node, move)) best = std::min(best, cost - node.toll);
        }
        return best;
    }

    void begin_layer() {
        next_.clear();
        std::ranges::fill(crowds_, 0);
    }

    bool admit(const Node& node, Move move) {
        int& crowd = crowds_[likeness(game_.rules, node.state) & (crowds_.size() - 1)];
        if (crowd == crowd_limit_ || !trails_.visit(game_, node.state)) return false;
        if (shape_.width >= kWidthToSeekDeadlocks && deadlocks_.finds(game_.rules, node.state)) return false;
        ++crowd;
        next_.push_back({node.state, trails_.add(node.trail, move), node.toll});
        return true;
    }

    const Game& game_;
    const Weights& weights_;
    BeamShape shape_;
    Budget& budget_;
    Dominance dominance_;
    DeadlockWatch deadlocks_;
    Costs costs_;
    MeteredVector<Node> layer_, next_;
    MeteredVector<int> crowds_;
    int crowd_limit_;
    Trails trails_;
    std::uint32_t won_ = 0;
    Heap candidates_;
    Pool pool_;
    Line moves_;
};

}  // namespace

std::optional<Line> beam_search(const Game& game, const State& root, const Weights& weights, BeamShape shape,
                                Budget& budget) {
    return Beam(game, weights, shape, budget).run(root);
}

}  // namespace solitaire::general
