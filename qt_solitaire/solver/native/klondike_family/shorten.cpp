// Every change is tried on the board, and kept only if the plan still wins, in fewer actions.
#include "shorten.hpp"

#include <stdexcept>
#include <utility>

namespace solitaire::klondike_family {
namespace {

class Shortener {
public:
    Shortener(const Position& position, Plan plan) : start_(position), plan_(std::move(plan)) {
        Board board = start_;
        for (const Step& step : plan_) board.play(step);
        actions_ = board.actions();
    }

    Plan run() {
        while (drop_steps()) {
        }
        const int before = actions_;
        advance_stock_plays();
        postpone_covered_cards();
        if (actions_ < before)
            while (drop_steps()) {
            }
        return plan_;
    }

private:
    // A card's last step takes it up, so any plan that can be played to its end wins.
    bool drop_steps() {
        const std::size_t before = plan_.size();
        std::array<int, kMaxCards> steps_left{};
        for (const Step& step : plan_) ++steps_left[step.card];
        Board board = start_;
        for (std::size_t at = 0; at < plan_.size();) {
            const Step step = plan_[at];
            if (--steps_left[step.card] > 0 && finishes(board, at + 1, plan_.size(), actions_)) {
                plan_.erase(plan_.begin() + static_cast<std::ptrdiff_t>(at));
            } else {
                board.play(step);
                ++at;
            }
        }
        return plan_.size() < before;
    }

    // Plays a stock card as the draws go past it, where the plan would come round for it later.
    void advance_stock_plays() {
        Board board = start_;
        for (std::size_t at = 0; at < plan_.size(); board.play(plan_[at++])) {
            if (!board.in_talon(plan_[at].card)) continue;
            std::array<bool, kMaxCards> met{};
            for (std::size_t later = at; later < plan_.size(); ++later) {
                const Step step = plan_[later];
                if (!board.in_talon(step.card) || std::exchange(met[step.card], true)) continue;
                if (later == at || !board.has_room_for(step) ||
                    !board.comes_before(step.card, plan_[at].card))
                    continue;
                Board trial = board;
                if (trial.play(step) && finishes(trial, at, later, actions_ - 1))
                    std::rotate(plan_.data() + at, plan_.data() + later, plan_.data() + later + 1);
            }
        }
    }

    // A covered card that goes up costs a sideways move, which waiting may save.
    void postpone_covered_cards() {
        Board board = start_;
        for (std::size_t at = 0; at < plan_.size(); board.play(plan_[at++]))
            while (plan_[at].goal == Step::up && board.is_covered(plan_[at].card) && postpone(board, at)) {
            }
    }

    // Holds the step back, with those that raise its suit further, until its card is free.
    bool postpone(Board board, std::size_t first) {
        Plan changed(plan_.data(), plan_.data() + first), held{plan_[first]};
        const auto play = [&](const Step& step) {
            changed.push_back(step);
            return board.play(step);
        };
        for (std::size_t at = first + 1; at < plan_.size(); ++at) {
            const Step& step = plan_[at];
            if (!held.empty() && step.goal == Step::up && suit_of(step.card) == suit_of(held[0].card))
                held.push_back(step);
            else if (!play(step))
                return false;
            for (; !held.empty() && !board.is_covered(held[0].card); held.erase(held.begin()))
                if (!play(held[0])) return false;
        }
        if (!held.empty() || board.actions() >= actions_) return false;
        plan_ = std::move(changed);
        actions_ = board.actions();
        return true;
    }

    // Whether the steps from `first` on, but for `skipped`, can be played within `most` actions in
    // all. If so, that count is the one to beat.
    bool finishes(Board board, std::size_t first, std::size_t skipped, int most) {
        for (std::size_t at = first; at < plan_.size(); ++at)
            if (at != skipped && (!board.play(plan_[at]) || board.actions() > most)) return false;
        actions_ = board.actions();
        return true;
    }

    const Board start_;
    Plan plan_;
    int actions_;
};

}  // namespace

Plan shortened(const Position& position, Plan plan) { return Shortener(position, std::move(plan)).run(); }

Line line_of(const Position& position, const Plan& plan) {
    Board board(position);
    Line line;
    for (const Step& step : plan)
        if (!board.play(step, &line)) throw std::logic_error("the solver's plan cannot be played");
    return line;
}

Line without_loops(const Position& position, const Line& line) {
    Board board(position);
    std::vector<Bits> seen{board.fingerprint()};
    Line kept;
    for (const Move& move : line) {
        board.make(move);
        const Bits print = board.fingerprint();
        seen.erase(std::ranges::find(seen, print), seen.end());
        kept.push_back(move);
        kept.resize(seen.size());
        seen.push_back(print);
    }
    return kept;
}

}  // namespace solitaire::klondike_family
