// A beam in stages: one for each draw, and then one for each card that leaves the waste.
// Each stage is searched best first, for so many positions. It tells them apart by hash, so it proves
// nothing.
#pragma once

#include <optional>

#include "features.hpp"

namespace solitaire::thieves {

using general::Line;
using Weights = std::array<std::int16_t, kFeatures>;

class Judge {
public:
    Judge(const Deal& deal, const Weights& weights, Budget& budget)
        : deal_(deal), weights_(weights), known_(kKnown, Metered<Known>(budget)) {}

    int cost(const Layout& layout) {
        int sum = 0;
        const auto add = [&](int feature) { sum += weights_[feature]; };
        Known& known = known_[(scramble(layout.talon) + layout.drawn) % kKnown];
        if (known.talon != layout.talon || known.drawn != layout.drawn) {
            const Outlook outlook = talon_features(deal_, layout, add);
            known = {layout.talon, layout.drawn, sum, outlook};
        }
        sum = known.cost;
        table_features(deal_, layout, known.outlook, add);
        return sum;
    }

private:
    static constexpr std::size_t kKnown = 512;

    struct Known {
        Bits talon = 0;
        int drawn = -1, cost = 0;
        Outlook outlook{};
    };

    const Deal& deal_;
    const Weights& weights_;
    MeteredVector<Known> known_;
};

// A beam soon fills with variants of one plan. So a position pays for each doubling of the number before it
// that are like it, in each of four ways.
struct Tolls {
    int same_digging = 0;  // The same cards are left under the top runs, and there are as many gaps.
    int same_foundations = 0;
    int same_old_waste = 0;     // But for the last few draws.
    int same_but_for_runs = 0;  // All of these, and the whole waste.
};

class Crowds {
public:
    Crowds(int width, Budget& budget) : counts_(std::bit_ceil(32u * width), Metered<std::uint16_t>(budget)) {}

    int toll(const Layout& layout, const Tolls& tolls) {
        Bits digging = 0;
        for (Run run : layout.tops) digging = digging * 31 + run.beneath;
        digging = scramble(digging) + std::ranges::count(layout.tops, 0, &Run::size);
        const Bits up = 3 * layout.up.once + layout.up.twice;
        const Bits old_waste = layout.talon & (bit(std::max(layout.drawn - kRecentDraws, 0)) - 1);
        return join(digging + 1, tolls.same_digging) + join(up + 2, tolls.same_foundations) +
               join(~old_waste, tolls.same_old_waste) +
               join(digging + up + scramble(layout.talon), tolls.same_but_for_runs);
    }

private:
    static constexpr int kRecentDraws = 10;

    int join(Bits likeness, int toll) {
        if (!toll) return 0;
        const Bits crowd = ++counts_[scramble(likeness) & (counts_.size() - 1)];
        return toll * last_of(crowd * crowd | 1) / 2;
    }

    MeteredVector<std::uint16_t> counts_;
};

class Beam {
public:
    Beam(const Deal& deal, Judge& judge, int width, Tolls tolls, Budget& budget)
        : deal_(deal), judge_(judge), width_(width), tolls_(tolls), budget_(budget), trails_(budget) {}

    // `goes_on` is shown each position that is searched, with its stage and its cost, and may end the search.
    template <class GoesOn>
    std::optional<Line> run(const Layout& start, GoesOn goes_on) {
        std::array<std::optional<Stage>, 2> stages;
        offer(stages[0].emplace(budget_), {start, 0, general::kDraw, kAnyCost});
        for (int number = 0; !stages[number % 2]->queue.empty(); ++number) {
            Stage &stage = *stages[number % 2], &next = stages[1 - number % 2].emplace(budget_);
            Crowds crowds(width_, budget_);
            for (int left = width_; left && !stage.queue.empty(); --left) {
                const Node& node = take_best(stage, crowds);
                const std::uint32_t trail = trails_.add({node.trail, node.move});
                if (node.layout.is_won()) return steps_to(trail);
                if (!goes_on(node.layout, number, node.cost)) return std::nullopt;
                expand(node, trail, stage, next);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr int kAnyCost = 1 << 30;

    struct Node {
        Layout layout;
        std::uint32_t trail;  // Of the position before.
        Move move;
        int to_beat;  // The least cost since the talon last changed.
        int cost = 0;
        bool has_paid = false;
    };

    struct Trail {
        std::uint32_t before;
        Move move;
    };

    struct Seen {
        Bits key = 0;

        Bits hash() const { return key >> 1; }
        bool used() const { return key; }
    };

    struct Stage {
        explicit Stage(Budget& budget) : nodes(budget), queue(budget), seen(budget) {}

        Arena<Node> nodes;
        Heap queue;
        HashTable<Seen> seen;
    };

    const Node& take_best(Stage& stage, Crowds& crowds) {
        for (;; budget_.spend_node()) {
            const Bits item = stage.queue.pop();
            Node& node = stage.nodes[static_cast<std::uint32_t>(item)];
            const int toll = std::exchange(node.has_paid, true) ? 0 : crowds.toll(node.layout, tolls_);
            if (!toll) return node;
            stage.queue.push(item - (static_cast<Bits>(toll) << 32));
        }
    }

    void expand(const Node& node, std::uint32_t trail, Stage& stage, Stage& next) {
        deal_.list_moves(node.layout, [&](Move move) {
            const bool draws = move == general::kDraw, digs = move.source == kWaste;
            // Moves in the columns can as well be made after a draw, so only those that gain come before it.
            if (draws && node.cost >= node.to_beat) return;
            budget_.spend_node();
            Node child{node.layout, trail, move, std::min(node.cost, node.to_beat)};
            deal_.step(child.layout, move);
            if (draws || child.layout.talon != node.layout.talon) child.to_beat = kAnyCost;
            offer(draws || (digs && !node.layout.stock_size()) ? next : stage, child);
        });
    }

    void offer(Stage& stage, Node node) {
        const Seen seen{deal_.hash(node.layout) | 1};
        Seen& slot = stage.seen.find(seen.hash(), [&](const Seen& other) { return other.key == seen.key; });
        if (slot.used()) return;
        stage.seen.store(slot, seen);
        node.cost = node.layout.is_won() ? -kAnyCost / 2 : judge_.cost(node.layout);
        stage.queue.push(static_cast<Bits>(kAnyCost - node.cost) << 32 | stage.nodes.add(node));
    }

    Line steps_to(std::uint32_t trail) const {
        Line steps;
        for (; trail; trail = trails_[trail].before) steps.push_back(trails_[trail].move);
        std::ranges::reverse(steps);
        return steps;
    }

    const Deal& deal_;
    Judge& judge_;
    int width_;
    Tolls tolls_;
    Budget& budget_;
    Arena<Trail> trails_;
};

}  // namespace solitaire::thieves
