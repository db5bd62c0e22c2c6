// Every change is tried on the board, and kept only if the plan still wins, in fewer actions.
#include "shorten.hpp"

#include <stdexcept>
#include <utility>

namespace solitaire {
namespace {

class Shortener {
public:
    Shortener(const Position& position, Plan plan) : start_(position), plan_(std::move(plan)) {
        Board board = start_;
        for (const Step& step : plan_) board.play(step);
        actions_ = board.actions();
    }

    Plan run() {
        while (drop_steps()) {}
        if (advance_stock_plays())
            while (drop_steps()) {}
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
    bool advance_stock_plays() {
        const int before = actions_;
        Board board = start_;
        for (std::size_t at = 0; at < plan_.size(); board.play(plan_[at++])) {
            if (!board.in_talon(plan_[at].card)) continue;
            std::array<bool, kMaxCards> met{};
            for (std::size_t later = at; later < plan_.size(); ++later) {
                const Step step = plan_[later];
                if (!board.in_talon(step.card) || std::exchange(met[step.card], true)) continue;
                if (later == at || !board.has_room_for(step) || !board.comes_before(step.card, plan_[at].card)) continue;
                Board trial = board;
                if (trial.play(step) && finishes(trial, at, later, actions_ - 1))
                    std::rotate(plan_.data() + at, plan_.data() + later, plan_.data() + later + 1);
            }
        }
        return actions_ < before;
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

}  // namespace solitaire
