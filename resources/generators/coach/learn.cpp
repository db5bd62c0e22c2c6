// Learns the worths of blind/features.hpp from the planner's own play, by logistic regression on what each
// plan led to. __main__.py loads it as a library.
#include <cmath>
#include <cstdio>
#include <deque>

#include "arguments.hpp"
#include "blind/coach.hpp"
#include "blind/planner.hpp"

namespace solitaire::blind {
namespace {

const double kUnit = kDoubling / std::log(2.0);
constexpr double kTrust = 0.75;       // In the later plans' outcomes, against the next one's worth.
constexpr double kConsolation = 0.15;  // The most for a loss, so that there is something to learn from it.
constexpr double kRidge = 12, kFading = 0.8;
constexpr int kRoundsKept = 12, kStepsEachRound = 6, kEndNodes = 20'000;

using Vector = std::vector<double>;
using Example = std::vector<std::pair<std::int16_t, std::int16_t>>;  // Features, and how many times.

struct Episode {
    std::vector<Example> examples;
    double outcome = 0;
};

Example example_of(const Rules& rules, Features& features, const View& view, const Plan& plan) {
    std::array<int, kFeatures> times{};
    const auto add = [&](int feature, int number) { times[feature] += number; };
    features.set_unseen(view.unseen);
    Columns columns;
    for (int column = 0; column < rules.columns; ++column)
        columns[column] = features.of_column(plan.judged, column, add);
    features.of_table(plan.judged, columns, features.of_talon(plan.judged, add), plan.draws, add);
    Example example;
    for (int feature = 0; feature < kFeatures; ++feature)
        if (times[feature]) example.emplace_back(feature, times[feature]);
    return example;
}

// The cards that are neither gone nor in a run.
int disorder(const Rules& rules, const Features& features, const State& state) {
    int cards = state.size(kReserve) + (rules.waste_plays ? state.size(kTalon) : 0);
    if (rules.deals != Deals::to_waste) cards += state.stock_size();
    for (int index = 0; index < rules.columns; ++index) {
        const Column column = features.of_column(state, index, [](int, int) {});
        cards += column.face_down + column.loose + column.broken + bool(column.leads);
    }
    return cards;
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

Episode play(const Rules& rules, const State& opening, const Weights& weights, const Worths& worths, int nodes,
             Bits seed) {
    const char never = 0;
    Budget budget(INFINITY, INT64_MAX, SIZE_MAX, &never);
    Planner planner(rules, worths, budget);
    Features features(rules);
    View view = view_of(rules, redealt(opening, seed));
    shuffle(view.unseen, ~seed);
    Episode episode;
    while (!view.unseen.empty()) {
        const std::vector<Plan> plans = planner.plans(view, nodes, 1);
        if (plans.empty()) break;
        if (plans[0].worth > kWon / 2) return {episode.examples, 1};
        episode.examples.push_back(example_of(rules, features, view, plans[0]));
        follow(rules, view, plans[0]);
    }
    if (view.unseen.empty() && finds_win(rules, view.state, weights, kEndNodes, budget))
        return {episode.examples, 1};
    const double order = std::max(0.0, 1 - 1.0 * disorder(rules, features, view.state) / opening.cards_in_piles());
    return {episode.examples, 0.002 + kConsolation * order * order * order};
}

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

    static double ridge(int feature) { return feature < kTotal.end() ? kRidge / 100 : kRidge; }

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
        for (int worth : start) weights_.push_back(worth / kUnit);
    }

    Worths worths() const {
        Worths worths;
        std::ranges::transform(weights_, worths.begin(), [](double weight) { return std::lround(weight * kUnit); });
        return worths;
    }

    void learn(std::vector<Episode> episodes) {
        for (Vector& row : curvature_)
            for (double& cell : row) cell *= kFading;
        for (const Episode& episode : episodes)
            for (const Example& example : episode.examples) add_curvature(example);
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

    // It is overstated, so that a step is never too long.
    void add_curvature(const Example& example) {
        const double p = chance(example), spread = p * (1 - p) + 0.04;
        for (std::size_t row = 0; row < example.size(); ++row)
            for (std::size_t column = 0; column <= row; ++column)
                curvature_[example[row].first][example[column].first] +=
                    spread * example[row].second * example[column].second;
    }

    Vector slope() const {
        Vector slope(kFeatures);
        for (int feature = 0; feature < kFeatures; ++feature)
            slope[feature] = -Factors::ridge(feature) * weights_[feature];
        double freshness = 1;
        for (const std::vector<Episode>& round : rounds_) {
            for (const Episode& episode : round) {
                double target = episode.outcome;
                for (auto example = episode.examples.rbegin(); example != episode.examples.rend(); ++example) {
                    const double p = chance(*example);
                    for (const auto& [feature, times] : *example) slope[feature] += freshness * (target - p) * times;
                    target = kTrust * target + (1 - kTrust) * p;
                }
            }
            freshness *= kFading;
        }
        return slope;
    }

    Vector weights_;
    std::vector<Vector> curvature_;
    std::deque<std::vector<Episode>> rounds_;
};

// Good enough to begin with: order is better than disorder.
Worths first_guess(const Rules& rules, const State& opening) {
    Worths worths{};
    worths[kTotal(kFaceDownCards)] = worths[kTotal(kReserveCards)] = -80;
    worths[kTotal(kBrokenRuns)] = -60;
    worths[kTotal(kLooseRuns)] = -35;
    worths[kTotal(kColumnCards)] = -10;
    worths[kTotal(kTalonCards)] = -30;
    worths[kTotal(kSpaces)] = 100;
    worths[kTotalAtDraw(kOne)] = -300;
    worths[kTotal(kOne)] = -kDoubling - Judge(rules, worths).survey(view_of(rules, opening).state);
    return worths;
}

}  // namespace

// `game` is as solver/described.py hands it over, and `start` the worths to go on from, if any.
extern "C" PyObject* learn(PyObject* game, PyObject* start, int rounds, int deals, int nodes, int seed) {
    PyObject *description, *piles, *search_weights;
    unpack(game, "OOO", &description, &piles, &search_weights);
    const Rules rules = read_rules(description);
    const State opening = read_state(rules, piles);
    const Weights weights = read_weights(search_weights);
    Regression regression(PyTuple_Size(start) ? read_worths(start) : first_guess(rules, opening));
    for (int round = 0; round < rounds; ++round) {
        const Worths worths = regression.worths();
        std::vector<Episode> episodes;
        for (int deal = 0; deal < deals; ++deal)
            episodes.push_back(play(rules, opening, weights, worths, nodes, scramble(seed) + round * deals + deal));
        std::fprintf(stderr, " %td%%", 100 * std::ranges::count(episodes, 1.0, &Episode::outcome) / deals);
        regression.learn(std::move(episodes));
    }
    std::fprintf(stderr, "\n");
    PyObject* learned = PyList_New(0);
    for (int worth : regression.worths()) PyList_Append(learned, PyLong_FromLong(worth));
    return learned;
}

}  // namespace solitaire::blind
