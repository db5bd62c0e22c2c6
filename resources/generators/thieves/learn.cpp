// Learns the weights of the Forty Thieves beam. Reads deals of 104 faces each, and prints the weights.
//
// A beam only ever compares positions of one stage of one deal. So a lesson is a few such positions, and
// the weights are fitted to the differences between them that a short search from each one finds.
#include <cmath>
#include <cstdio>
#include <deque>
#include <limits>
#include <random>

#include "budget.cpp"
#include "thieves/beam.hpp"

using namespace solitaire;
using namespace solitaire::thieves;

namespace {

constexpr int kDealsInRound = 300, kRoundsKept = 3, kPositions = 8;
constexpr int kWidth = 100, kLookWidth = 8, kLookStages = 8, kLastStage = 76;
constexpr Tolls kTolls{.same_digging = 80, .same_but_for_runs = 150};
// A deal that ends with more in the waste is most likely lost, and would teach only how to lose by less.
constexpr int kMostLeft = 22;
constexpr int kCostOfLoss = 750, kCostOfCardLeft = 50;
constexpr double kRate = 5, kCalmStart = 2e6, kDecay = 0.02;

struct Example {
    std::vector<std::uint16_t> features;
    int cost;
};
using Lesson = std::array<Example, kPositions>;
using Lessons = std::vector<Lesson>;

std::mt19937 chance;

int cost_ahead(const Deal& deal, Judge& judge, const Layout& start, Budget& budget) {
    const bool to_the_end = start.stock_size() <= kLookStages;
    int least = std::numeric_limits<int>::max();
    const auto goes_on = [&](const Layout& layout, int stage, int cost) {
        if (to_the_end)
            least = std::min(least, kCostOfLoss + kCostOfCardLeft * count(layout.talon));
        else if (stage == kLookStages)
            least = std::min(least, cost);
        return to_the_end || stage <= kLookStages;
    };
    return Beam(deal, judge, kLookWidth, {}, budget).run(start, goes_on) ? 0 : least;
}

// Returns whether the deal was won.
bool play(const Deal& deal, const Weights& weights, Lessons& lessons) {
    const char never = 0;
    Budget budget(INFINITY, std::numeric_limits<std::int64_t>::max(), 1 << 30, &never);
    Judge judge(deal, weights, budget);
    std::array<std::vector<Layout>, kLastStage + 1> stages;
    int left = kTalonSize;
    const auto note = [&](const Layout& layout, int stage, int) {
        if (stage <= kLastStage) stages[stage].push_back(layout);
        left = std::min(left, count(layout.talon));
        return true;
    };
    const bool won = Beam(deal, judge, kWidth, kTolls, budget).run(deal.start(), note).has_value();
    for (int stage = chance() % 2; left <= kMostLeft && stage <= kLastStage; stage += 2) {
        if (stages[stage].size() < kPositions) continue;
        for (Example& example : lessons.emplace_back()) {
            Layout layout = stages[stage][chance() % stages[stage].size()];
            // The beam must also learn of the moves that it turns down.
            Line moves;
            deal.list_moves(layout, [&](Move move) {
                if (move != general::kDraw && (move.source != kWaste || layout.stock_size()))
                    moves.push_back(move);
            });
            if (!moves.empty() && chance() % 3 == 0) deal.step(layout, moves[chance() % moves.size()]);
            const auto add = [&](int feature) { example.features.push_back(feature); };
            table_features(deal, layout, talon_features(deal, layout, add), add);
            example.cost = cost_ahead(deal, judge, layout, budget);
        }
    }
    return won;
}

class Learner {
public:
    // It starts by disliking cards in the waste, and runs.
    Learner() {
        for (int phase = 0; phase < kPhases; ++phase) weights_[kTalonCard(phase, 1)] = 120;
        for (int depth = 0; depth < kDepths; ++depth) weights_[kRun(depth)] = depth % 2 ? 160 : 100;
    }

    Weights weights() const {
        Weights rounded;
        std::ranges::transform(weights_, rounded.begin(), [](double weight) { return std::lround(weight); });
        return rounded;
    }

    // One pass of least squares by AdaGrad.
    void study(const std::deque<Lessons>& rounds, double rate) {
        std::vector<const Lesson*> order;
        for (const Lessons& lessons : rounds)
            for (const Lesson& lesson : lessons) {
                order.push_back(&lesson);
                std::swap(order.back(), order[chance() % order.size()]);
            }
        squares_.fill(kCalmStart);
        for (std::size_t at = 0; at < order.size(); ++at)
            learn(*order[at], rate * (order.size() - at) / order.size());
    }

private:
    using Numbers = std::array<double, kFeatures>;

    void learn(const Lesson& lesson, double rate) {
        std::array<double, kPositions> errors;
        double mean = 0;
        for (int at = 0; at < kPositions; ++at) {
            errors[at] = lesson[at].cost;
            for (int feature : lesson[at].features) errors[at] -= weights_[feature];
            mean += errors[at] / kPositions;
        }
        Numbers slopes{};
        for (int at = 0; at < kPositions; ++at)
            for (int feature : lesson[at].features) slopes[feature] += errors[at] - mean;
        for (int feature = 0; feature < kFeatures; ++feature) {
            const double slope = slopes[feature];
            if (std::abs(slope) < 0.1) continue;
            squares_[feature] += slope * slope;
            weights_[feature] += rate * (slope - kDecay * weights_[feature]) / std::sqrt(squares_[feature]);
        }
    }

    Numbers weights_{}, squares_{};
};

// The columns, each from its lowest card, then the stock in the order of drawing.
std::vector<general::State> read_deals() {
    std::vector<general::State> deals;
    for (std::array<Card, kMaxCards> faces; std::fread(faces.data(), faces.size(), 1, stdin);) {
        general::State& state = deals.emplace_back();
        state.tops.fill(general::kNoFace);
        for (int at = 0; at < kMaxCards; ++at)
            state.push(at / 4 < kColumns ? at / 4 : general::kTalon, faces[at]);
    }
    return deals;
}

}  // namespace

int main() {
    const auto deals = read_deals();
    const int rounds = std::ssize(deals) / kDealsInRound;
    Learner learner;
    std::deque<Lessons> recent;
    for (int round = 0; round < rounds; ++round) {
        if (recent.size() == kRoundsKept) recent.pop_front();
        recent.emplace_back();
        const Weights weights = learner.weights();
        int won = 0;
        for (int at = 0; at < kDealsInRound; ++at)
            won += play(Deal(deals[round * kDealsInRound + at], kColumns), weights, recent.back());
        learner.study(recent, kRate * std::min(1.0, 2.0 * (rounds - round) / rounds));
        std::fprintf(stderr, "round %d of %d: %d of %d won\n", round + 1, rounds, won, kDealsInRound);
    }
    for (int weight : learner.weights()) std::printf("%d\n", weight);
}
