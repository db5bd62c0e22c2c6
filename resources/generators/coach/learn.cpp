// Learns the worths of fair_planner/features.hpp from the planner's own play, by logistic regression on what
// each plan led to. __main__.py loads it as a library.
#include <cmath>
#include <cstdio>
#include <deque>

#include "arguments.hpp"
#include "fair_planner/planner.hpp"
#include "fair_planner/rollouts.hpp"

namespace solitaire::fair_planner {
namespace {

const double kUnit = kDoubling / std::log(2.0);
constexpr double kTrust = 0.6;  // In the later plans' outcomes, against the next one's worth.
constexpr double kRidge = 600, kFading = 0.85;
constexpr double kRivalry = 3;  // What a difference between rivals counts for.
constexpr int kRivals = 8, kRoundsKept = 10, kStepsEachRound = 4, kEndNodes = 10'000;

using Vector = std::vector<double>;
using Example = std::vector<std::pair<std::int16_t, std::int16_t>>;  // Features, and how many times.

// A plan, and the best one after it; or the outcome, if the game ended there.
struct Step {
    Example plan, next;
    double outcome = 0;
};

// A rival plan is tried with the same luck. What the two have in common then drops out of their difference,
// which is all that a choice depends on.
struct Decision {
    Step taken;
    std::optional<Step> rival;
};
using Episode = std::vector<Decision>;

using Counts = std::array<int, kFeatures>;

Example example_of(const Counts& times) {
    Example example;
    for (int feature = 0; feature < kFeatures; ++feature)
        if (times[feature]) example.emplace_back(feature, times[feature]);
    return example;
}

Example example_of(const Rules& rules, Features& features, const View& view, const Plan& plan) {
    Counts times{};
    const auto add = [&](int feature, int number) { times[feature] += number; };
    features.set_unseen(view.unseen);
    Columns columns;
    for (int column = 0; column < rules.columns; ++column)
        columns[column] = features.of_column(plan.judged, column, add);
    features.of_table(plan.judged, columns, features.of_talon(plan.judged, add), plan.draws, add);
    return example_of(times);
}

Example difference(const Example& one, const Example& other) {
    Counts times{};
    for (const auto& [feature, number] : one) times[feature] += number;
    for (const auto& [feature, number] : other) times[feature] -= number;
    return example_of(times);
}

// Every card but those on the foundations changes places.
State redealt(State state, Bits seed) {
    Cards faces;
    for (int at = 0; at < state.cards_in_piles(); ++at) faces.push_back(state.cards[at] % kFaceDown);
    shuffle(faces, seed);
    for (int at = 0; at < state.cards_in_piles(); ++at)
        state.cards[at] = state.cards[at] / kFaceDown * kFaceDown + faces[at];
    return state;
}

class Player {
public:
    Player(const Rules& rules, const State& opening, const Weights& weights, const Worths& worths, int nodes,
           double consolation)
        : rules_(rules),
          opening_(opening),
          weights_(weights),
          nodes_(nodes),
          consolation_(consolation),
          planner_(rules_, worths, budget_),
          features_(rules_) {}

    Episode play(Bits seed) {
        rules_.salt = seed | 1;
        View view = view_of(rules_, redealt(opening_, seed));
        shuffle(view.unseen, ~seed);
        Episode episode;
        for (std::vector<Plan> plans = plans_for(view), next; !plans.empty(); plans = std::move(next)) {
            Decision& decision = episode.emplace_back();
            // Plans that differ only in the order of their moves are no rivals.
            const Example best = example_of(rules_, features_, view, plans[0]);
            for (std::size_t tried = 1; tried < plans.size() && !decision.rival; ++tried) {
                const Plan& rival =
                    plans[1 + (scramble(seed + episode.size()) % 64 + tried) % (plans.size() - 1)];
                if (rival.worth < plans[0].worth - 2 * kDoubling) continue;
                if (View other = view; example_of(rules_, features_, view, rival) != best)
                    decision.rival = take(other, rival, next);
            }
            decision.taken = take(view, plans[0], next);
        }
        return episode;
    }

private:
    std::vector<Plan> plans_for(const View& view) {
        return planner_.plans(view, nodes_, 25 * nodes_, kRivals);
    }

    // `next` is left empty if the game ends.
    Step take(View& view, const Plan& plan, std::vector<Plan>& next) {
        Step step{example_of(rules_, features_, view, plan), {}};
        follow(rules_, view, plan);
        next = view.unseen.empty() ? std::vector<Plan>{} : plans_for(view);
        const bool wins = view.unseen.empty() ? finds_win(rules_, view.state, weights_, kEndNodes, budget_)
                                              : !next.empty() && next[0].worth > kWon / 2;
        if (wins) next.clear();
        if (!next.empty()) step.next = example_of(rules_, features_, view, next[0]);
        const double order =
            std::max(0.0, 1 - 1.0 * features_.disorder(view.state) / opening_.cards_in_piles());
        step.outcome = wins ? 1 : 0.002 + consolation_ * order * order * order;
        return step;
    }

    Rules rules_;
    const State& opening_;
    const Weights& weights_;
    int nodes_;
    double consolation_;  // The most for a loss, so that there is something to learn from it.
    const char never_ = 0;
    Budget budget_{INFINITY, INT64_MAX, SIZE_MAX, &never_};
    Planner planner_;
    Features features_;
};

// Cholesky's method, which skips the features that the game never has.
class Factors {
public:
    explicit Factors(const std::vector<Vector>& lower) {
        for (int feature = 0; feature < kFeatures; ++feature)
            if (lower[feature][feature] > 0) used_.push_back(feature);
        for (std::size_t row = 0; row < used_.size(); ++row) {
            Vector& own = rows_.emplace_back(row + 1);
            for (std::size_t column = 0; column <= row; ++column) {
                double sum = lower[used_[row]][used_[column]] + (row == column) * ridge(used_[row]);
                for (std::size_t at = 0; at < column; ++at) sum -= own[at] * rows_[column][at];
                own[column] = row == column ? std::sqrt(sum) : sum / rows_[column][column];
            }
        }
    }

    static double ridge(int feature) { return feature == kTotal(kOne) ? 1 : kRidge; }

    void add_solution(const Vector& slope, Vector& weights) const {
        Vector change;
        for (std::size_t row = 0; row < used_.size(); ++row) {
            double sum = slope[used_[row]];
            for (std::size_t at = 0; at < row; ++at) sum -= rows_[row][at] * change[at];
            change.push_back(sum / rows_[row][row]);
        }
        for (std::size_t row = used_.size(); row--;) {
            change[row] /= rows_[row][row];
            for (std::size_t at = 0; at < row; ++at) change[at] -= rows_[row][at] * change[row];
            weights[used_[row]] += change[row];
        }
    }

private:
    std::vector<int> used_;
    std::vector<Vector> rows_;
};

class Regression {
public:
    explicit Regression(const Worths& start) : curvature_(kFeatures, Vector(kFeatures)) {
        for (int worth : start) start_.push_back(worth / kUnit);
        weights_ = start_;
    }

    Worths worths() const {
        Worths worths;
        std::ranges::transform(weights_, worths.begin(),
                               [](double weight) { return std::lround(weight * kUnit); });
        return worths;
    }

    void learn(std::vector<Episode> episodes) {
        for (Vector& row : curvature_)
            for (double& cell : row) cell *= kFading;
        for (const Episode& episode : episodes)
            for (const auto& [taken, rival] : episode) {
                // It is overstated, so that a step is never too long.
                const double p = chance(taken.plan), spread = p * (1 - p) + 0.02;
                add_curvature(taken.plan, spread);
                if (rival) add_curvature(difference(taken.plan, rival->plan), kRivalry * spread);
            }
        rounds_.push_front(std::move(episodes));
        if (rounds_.size() > kRoundsKept) rounds_.pop_back();
        const Factors factors(curvature_);
        for (int step = 0; step < kStepsEachRound; ++step) factors.add_solution(slope(), weights_);
    }

private:
    double chance(const Example& example) const {
        double sum = 0;
        for (const auto& [feature, times] : example) sum += weights_[feature] * times;
        return 1 / (1 + std::exp(-sum));
    }

    double result(const Step& step) const { return step.next.empty() ? step.outcome : chance(step.next); }

    void add_curvature(const Example& example, double spread) {
        for (std::size_t row = 0; row < example.size(); ++row)
            for (std::size_t column = 0; column <= row; ++column)
                curvature_[example[row].first][example[column].first] +=
                    spread * example[row].second * example[column].second;
    }

    Vector slope() const {
        Vector slope(kFeatures);
        for (int feature = 0; feature < kFeatures; ++feature)
            slope[feature] = Factors::ridge(feature) * (start_[feature] - weights_[feature]);
        const auto add = [&](const Example& example, double error) {
            for (const auto& [feature, times] : example) slope[feature] += error * times;
        };
        double freshness = 1;
        for (const std::vector<Episode>& round : rounds_) {
            for (const Episode& episode : round) {
                double target = 0;
                for (auto decision = episode.rbegin(); decision != episode.rend(); ++decision) {
                    const auto& [taken, rival] = *decision;
                    const double p = chance(taken.plan), after = result(taken);
                    target = taken.next.empty() ? after : kTrust * target + (1 - kTrust) * after;
                    const double surprise =
                        rival ? kRivalry * (after - p - result(*rival) + chance(rival->plan)) : 0;
                    add(taken.plan, freshness * (target - p + surprise));
                    if (rival) add(rival->plan, -freshness * surprise);
                }
            }
            freshness *= kFading;
        }
        return slope;
    }

    Vector start_, weights_;  // The ridge draws the one towards the other.
    std::vector<Vector> curvature_;
    std::deque<std::vector<Episode>> rounds_;
};

// Good enough to begin with: order is better than disorder.
Worths first_guess(const Rules& rules, const State& opening) {
    Worths worths{};
    worths[kTotal(kFaceDownCards)] = worths[kTotal(kReserveCards)] = -250;
    worths[kTotal(kBrokenRuns)] = -180;
    worths[kTotal(kLooseRuns)] = -110;
    worths[kTotal(kColumnCards)] = -30;
    // A card that is always in reach is better left where it is.
    worths[kTotal(kTalonCards)] = rules.has_endless_stock() && rules.draws_singly_from(0) ? 40 : -100;
    if (rules.parks) worths[kTotal(kColumnCards)] = -150;
    worths[kTotal(kSpaces)] = 300;
    worths[kTotalAtDraw(kOne)] = -300;
    for (int height = 0; height < kRanks; ++height)
        for (int index : {0, 1}) {
            worths[kRunLead(kOnTable, index, height)] = 12 * (height - kKing);
            if (!rules.rises_in_suit) continue;
            worths[kTalonHeight(index, height)] = rules.passes ? 12 * (height - kKing) : 0;
            worths[kRunEnd(1, height)] = 10 * (height - kKing);
        }
    for (int parents = 0; parents < 3; ++parents)
        for (int own_suit = 0; own_suit < 3; ++own_suit)
            worths[kRunBuries(0, own_suit, parents)] = -30 * parents - 80 * (own_suit && rules.rises_in_suit);
    worths[kTotal(kOne)] = -kDoubling - Judge(rules, worths).survey(view_of(rules, opening).state);
    return worths;
}

}  // namespace

// `game` is as solver/general_search.py hands it over, and `start` the worths to go on from, if any.
extern "C" PyObject* learn(PyObject* game, PyObject* start, int rounds, int deals, int nodes,
                           int consolation_percent) {
    PyObject *description, *piles, *search_weights;
    unpack(game, "OOO", &description, &piles, &search_weights);
    const Rules rules = read_rules(description);
    const State opening = read_state(rules, piles);
    const Weights weights = read_weights(search_weights);
    Regression regression(PyTuple_Size(start) ? read_worths(start) : first_guess(rules, opening));
    // One round's worths are noisy, so the answer is the mean of the later rounds'.
    const int averaged = (rounds + 1) / 2;
    Worths sums{};
    for (int round = 0; round < rounds; ++round) {
        const Worths worths = regression.worths();
        std::vector<Episode> episodes;
        Player player(rules, opening, weights, worths, nodes, consolation_percent / 100.0);
        int wins = 0;
        for (int deal = 0; deal < deals; ++deal) {
            const Episode& episode =
                episodes.emplace_back(player.play(scramble(nodes) + round * deals + deal));
            wins += !episode.empty() && episode.back().taken.outcome == 1;
        }
        std::fprintf(stderr, " %d%%", 100 * wins / deals);
        regression.learn(std::move(episodes));
        if (round >= rounds - averaged)
            std::ranges::transform(sums, regression.worths(), sums.begin(), std::plus{});
    }
    std::fprintf(stderr, "\n");
    PyObject* learned = PyList_New(0);
    for (int sum : sums) PyList_Append(learned, PyLong_FromLong(std::lround(1.0 * sum / averaged)));
    return learned;
}

}  // namespace solitaire::fair_planner
