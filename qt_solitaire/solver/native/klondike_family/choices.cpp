#include "choices.hpp"

#include <bitset>
#include <queue>
#include <unordered_set>

#include "../storage.hpp"
#include "same_suit/first_pass.hpp"
#include "shorten.hpp"

namespace solitaire::klondike_family {
namespace {

constexpr int kMostLayouts = 400;
constexpr std::size_t kMostChoices = 20;
constexpr int kMostForOneCard = 6;
// Steps that each open the way for the next are tried much deeper than steps that are unrelated.
constexpr int kOpenedStepCost = 1, kUnrelatedStepCost = 4;

constexpr int index_of(const Step& step) { return 2 * step.card + (step.goal == Step::up); }
using StepSet = std::bitset<2 * kMaxCards>;

class Chooser {
public:
    Chooser(const Position& position, bool single_steps)
        : position_(position), start_(position), single_steps_(single_steps) {}

    std::vector<Line> run(Budget& budget) {
        add({start_, {}, 0, 0, {}});
        for (int tried = 0; tried < kMostLayouts && !queue_.empty() && found_.size() < kMostChoices;) {
            const Node node = nodes_[queue_.top().second];
            queue_.pop();
            if (!seen_.insert(key_of(node)).second) continue;
            ++tried;
            budget.spend_node();
            expand(node);
        }
        std::vector<Line> lines;
        for (const Plan& plan : found_) lines.push_back(line_of(position_, plan));
        if (position_.stock_is_unseen()) lines.push_back({{kStock, kWaste, 1}});
        return lines;
    }

private:
    struct Node {
        Board board;
        Plan plan;
        int cost;
        Bits taken;         // A hash of the cards that have left the talon or their piles.
        StepSet were_open;  // Before its last step.
    };

    struct Opening {
        Step step;
        Board after;
        bool for_good, ends_choice;
    };

    void add(Node node) {
        queue_.emplace(node.cost, nodes_.size());
        nodes_.push_back(std::move(node));
    }

    // Sideways moves and draws that are free make no new layout.
    Bits key_of(const Node& node) const {
        const Rules& rules = position_.rules;
        Bits key = node.taken;
        for (int pile = kFirstFoundation; pile < kStock; ++pile)
            key += scramble(Bits{1000} + node.board.top(pile));
        const int waste = node.board.waste_size();
        if (rules.passes) return scramble(key) + static_cast<Bits>(node.board.pass() << 8 | waste);
        return scramble(key) + static_cast<Bits>(waste % rules.draw_size(0) ? waste : 0);
    }

    void expand(const Node& node) {
        const std::vector<Opening> openings = openings_of(node.board);
        StepSet open;
        for (const Opening& opening : openings) open.set(index_of(opening.step));
        for (const auto& [step, after, for_good, ends_choice] : openings) {
            const bool is_new = !node.were_open[index_of(step)];
            if (ends_choice && !is_new) continue;
            Plan plan = node.plan;
            plan.push_back(step);
            if (ends_choice) {
                offer(plan, after);
                continue;
            }
            add({after, std::move(plan), node.cost + (is_new ? kOpenedStepCost : kUnrelatedStepCost),
                 node.taken + (for_good ? scramble(Bits{1} + step.card) : 0), open});
        }
    }

    std::vector<Opening> openings_of(const Board& board) const {
        std::vector<Opening> openings;
        const auto attempt = [&](Card card, Step::Goal goal, bool for_good, bool ends_choice) {
            const Step step{card, goal};
            if ((goal == Step::up || position_.rules.kings_only()) && !board.has_room_for(step)) return false;
            Board after = board;
            if (!after.play(step)) return false;
            openings.push_back({step, after, for_good, ends_choice});
            return true;
        };
        // A card that can go both ways can also change between them later, so one way ends a choice.
        const auto release = [&](Card card, bool ends_choice) {
            const bool covered = board.is_covered(card);
            if (attempt(card, covered ? Step::build : Step::up, true, ends_choice) && ends_choice) return;
            attempt(card, covered ? Step::up : Step::build, true, ends_choice);
        };

        for (int column = 0; column < std::ssize(position_.columns); ++column) {
            Card card = board.top(column);
            for (; card != kNoCard && board.is_loose(card); card = board.below(card))
                attempt(card, Step::up, false, false);
            if (card != kNoCard) release(card, single_steps_ || board.is_face_down(board.below(card)));
        }
        if (!position_.stock_is_unseen())
            for (Card card : board.talon()) release(card, single_steps_);
        else if (board.waste_size())
            release(board.talon()[board.waste_size() - 1], true);
        for (int pile = kFirstFoundation; pile < kStock; ++pile) {
            const Card top = board.top(pile);
            if (top != kNoCard && rank_of(top) != kAce) attempt(top, Step::build, false, false);
        }
        return openings;
    }

    void offer(const Plan& plan, const Board& after) {
        int ways = 0;
        for (const Plan& other : found_) {
            if (other.back().card != plan.back().card) continue;
            if (++ways == kMostForOneCard || rest_can_wait(other, plan, after)) return;
        }
        found_.push_back(plan);
    }

    // Whether `shorter`, followed by the other steps of `longer`, comes to the same.
    bool rest_can_wait(const Plan& shorter, const Plan& longer, const Board& end) const {
        const auto moves_card = [](const Plan& plan, Card card) {
            return std::ranges::find(plan, card, &Step::card) != plan.end();
        };
        Board board = start_;
        for (const Step& step : shorter) {
            if (!moves_card(longer, step.card)) return false;
            board.play(step);
        }
        for (const Step& step : longer)
            if (!moves_card(shorter, step.card) && !board.play(step)) return false;
        return !position_.rules.passes || board.pass() <= end.pass();
    }

    using Waiting = std::pair<int, std::size_t>;  // A cost and a node.

    const Position& position_;
    const Board start_;
    const bool single_steps_;
    std::vector<Node> nodes_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue_;
    std::unordered_set<Bits> seen_;
    std::vector<Plan> found_;
};

}  // namespace

std::vector<Line> choices(const Position& position, bool single_steps, Budget& budget) {
    validate(position);
    if (position.rules.build == Build::same_suit && position.stock_is_unseen() && !single_steps)
        return same_suit::first_pass_choices(position);
    return Chooser(position, single_steps).run(budget);
}

}  // namespace solitaire::klondike_family
