// Sums the learned weights of a view's features.
#pragma once

#include "features.hpp"

namespace solitaire::fair_planner {

using Worths = std::array<int, kFeatures>;

// A worth is the logarithm of the odds of a win, with this much for each doubling.
constexpr int kDoubling = 1024;
constexpr int kMostWorth = 1 << 15;  // Of one feature, so that no sum comes near that of a win.
constexpr int kWon = 1 << 29, kCertain = 1 << 16;

// Out of kCertain. Between doublings the odds grow in a straight line.
inline int chance_of(int worth) {
    const int above_least = std::clamp(worth + 16 * kDoubling, 0, 32 * kDoubling);
    const Bits odds = static_cast<Bits>(kDoubling + above_least % kDoubling) << above_least / kDoubling;
    return static_cast<int>(odds * kCertain / (odds + (Bits{kDoubling} << 16)));
}

// Surveys one position, and then gives the worth of each position that is a step from it.
class Judge {
public:
    Judge(const Rules& rules, const Worths& worths) : rules_(rules), worths_(worths), features_(rules) {}

    void set_unseen(const Cards& unseen) { features_.set_unseen(unseen); }

    int survey(const State& state) {
        wanted_ = state.wanted;
        for (int column = 0; column < rules_.columns; ++column) {
            column_worths_[column] = 0;
            columns_[column] = features_.of_column(state, column, Sum{worths_, column_worths_[column]});
            next_columns_[column] = columns_[column];
        }
        differing_ = 0;
        talon_worth_ = 0;
        talon_ = features_.of_talon(state, Sum{worths_, talon_worth_});
        return of_next(state, 0, false);
    }

    // `changed` are the piles in which `next` differs from the surveyed position.
    int of_next(const State& next, Bits changed, bool draws) {
        if (next.wanted != wanted_ || !rules_.covers.empty()) changed = ~Bits{0};
        int worth = 0;
        const Sum sum{worths_, worth};
        for (int column = 0; column < rules_.columns; ++column) {
            if (has(changed, column)) {
                next_columns_[column] = features_.of_column(next, column, sum);
                continue;
            }
            if (has(differing_, column)) next_columns_[column] = columns_[column];
            worth += column_worths_[column];
        }
        differing_ = changed;
        const Talon talon = has(changed, kTalon) ? features_.of_talon(next, sum) : talon_;
        features_.of_table(next, next_columns_, talon, draws, sum);
        return worth + (has(changed, kTalon) ? 0 : talon_worth_);
    }

private:
    struct Sum {
        const Worths& worths;
        int& total;

        void operator()(int feature, int times) const { total += worths[feature] * times; }
    };

    const Rules& rules_;
    const Worths& worths_;
    Features features_;
    Faces wanted_ = 0;
    Columns columns_, next_columns_;
    Bits differing_ = 0;  // The columns in which those two differ.
    std::array<int, kMaxColumns> column_worths_{};
    Talon talon_;
    int talon_worth_ = 0;
};

}  // namespace solitaire::fair_planner
