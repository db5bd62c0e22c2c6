#include "coach.hpp"

#include "../general/shorten.hpp"
#include "../general/solve.hpp"
#include "planner.hpp"

namespace solitaire::fair_planner {
namespace {

// Plans beyond the shortlist, among which to find other first moves.
constexpr std::size_t kMostPlans = 40;
constexpr int kNodesToGiveUp = 100'000, kRescues = 3;
// A plan whose odds are this much worse than the best one's gets no trials.
constexpr int kClearlyWorse = kDoubling;

struct Answer {
    Verdict verdict;
    Line line;
};

Answer answer_for(const Rules& rules, const State& state, const Weights& weights, int nodes, Budget& budget) {
    try {
        Budget share = budget.share(nodes);
        const std::optional<Line> line = solve(rules, state, weights, share);
        return {line ? Verdict::winnable : Verdict::unwinnable, line.value_or(Line{})};
    } catch (const OutOfBudget&) {
    }
    budget.poll();
    return {Verdict::unknown, {}};
}

struct Candidate {
    Plan plan;
    Line line;
    int chance = 0, wins = 0;
};

class Coach {
public:
    Coach(const Rules& rules, const State& state, const Weights& weights, const Worths& worths,
          const Effort& effort, Budget& budget)
        : rules_(rules),
          view_(view_of(rules, state)),
          weights_(weights),
          effort_(effort),
          budget_(budget),
          planner_(rules, worths, budget),
          seed_(fingerprint({rules, false}, view_.state, false)) {}

    std::vector<Rating> ratings() {
        std::vector<Candidate> candidates = shortlist();
        const int samples = view_.unseen.empty() ? 1 : effort_.samples;
        for (Candidate& candidate : candidates)
            for (int number = 0; number < samples; ++number)
                candidate.wins += wins_sample(candidate.line, number);
        std::ranges::stable_sort(candidates, std::greater{}, [&](const Candidate& candidate) {
            return std::int64_t{candidate.chance} * samples * 100 +
                   std::int64_t{candidate.wins} * kCertain * effort_.share_percent;
        });
        std::vector<Rating> ratings;
        for (const Candidate& candidate : candidates)
            if (ratings.empty() || candidate.wins <= ratings[0].wins)
                ratings.push_back({candidate.line, candidate.wins, samples});
        std::ranges::stable_sort(ratings, std::greater{}, &Rating::wins);
        return ratings;
    }

private:
    // The best few that differ in their first steps.
    std::vector<Candidate> shortlist() {
        std::vector<Plan> plans = planner_.plans(view_, effort_.plan_nodes, kNodesToGiveUp, kMostPlans);
        if (plans.empty() && !planner_.is_exhausted())
            if (const std::optional<Line> line = way_on_in_a_sample()) return {{{}, *line}};
        if (plans.empty())
            if (const std::optional<Plan> plan = planner_.improvement()) plans.push_back(*plan);
        std::vector<Candidate> candidates;
        for (const Plan& plan : plans) candidates.push_back({plan, line_of(plan), chance_of(plan.worth)});
        hold_trials(candidates);
        std::vector<Candidate> chosen;
        for (const Candidate& candidate : candidates) {
            const bool is_new = std::ranges::none_of(chosen, [&](const Candidate& other) {
                return candidate.plan.steps[0] == other.plan.steps[0] || candidate.line == other.line;
            });
            if (is_new && std::ssize(chosen) < effort_.rated) chosen.push_back(candidate);
        }
        return chosen;
    }

    // Puts the leading plans in the order of how the planner fares after them, and the rest behind.
    void hold_trials(std::vector<Candidate>& candidates) {
        std::ptrdiff_t tried = 0;
        while (tried < std::min<std::ptrdiff_t>(effort_.shortlist, std::ssize(candidates)) &&
               candidates[tried].plan.worth > candidates[0].plan.worth - kClearlyWorse)
            ++tried;
        if (tried < 2 || !effort_.trials || view_.unseen.empty() || candidates[0].plan.worth > kWon / 2)
            return;
        const auto leading = std::span(candidates).first(tried);
        for (Candidate& candidate : leading) {
            // The plan's own worth counts as one more trial, which settles ties.
            for (int number = 0; number < effort_.trials; ++number)
                candidate.chance += trial(candidate.plan, number);
            candidate.chance /= effort_.trials + 1;
        }
        std::ranges::stable_sort(leading, std::greater{}, &Candidate::chance);
        for (Candidate& candidate : std::span(candidates).subspan(tried))
            candidate.chance = std::min(candidate.chance, leading.back().chance);
    }

    // A rollout of a few plans, without peeking. Every plan meets the same layouts, and the trials' first
    // cards are spread evenly over the ranks.
    int trial(const Plan& first, int number) {
        View view = view_;
        std::ranges::stable_sort(view.unseen, {}, rank_of);
        const std::size_t size = view.unseen.size();
        const Card even = view.unseen[(number * size + seed_ % size) / effort_.trials];
        shuffle(view.unseen, ~seed_ + number);
        std::swap(view.unseen[0], *std::ranges::find(view.unseen, even));
        follow(rules_, view, first);
        for (int left = effort_.trial_plans;;) {
            if (view.unseen.empty())
                return finds_win(rules_, view.state, weights_, effort_.sample_nodes, budget_) ? kCertain : 0;
            const std::vector<Plan> plans =
                planner_.plans(view, effort_.trial_nodes, 4 * effort_.trial_nodes, 1);
            if (plans.empty()) return 0;
            if (--left <= 0 || plans[0].worth > kWon / 2) return chance_of(plans[0].worth);
            follow(rules_, view, plans[0]);
        }
    }

    // The solver may find a long way round that the planner missed.
    std::optional<Line> way_on_in_a_sample() {
        for (int number = 0; number < kRescues && !view_.unseen.empty(); ++number) {
            const State layout = sample(number);
            const Answer answer = answer_for(rules_, layout, weights_, kNodesToGiveUp, budget_);
            if (answer.verdict == Verdict::winnable)
                return until_shown(shortened(rules_, layout, answer.line, budget_));
        }
        return std::nullopt;
    }

    // Safe cards may have been sent up beyond the move that shows a card.
    Line line_of(const Plan& plan) const {
        return until_shown(spelled_out(game_of(rules_, view_.state), view_.state, plan.steps));
    }

    Line until_shown(Line line) const {
        State state = view_.state;
        std::size_t made = 0;
        while (made < line.size() && !shows_card(rules_, state)) Turn(rules_, state).make(line[made++]);
        line.resize(made);
        return line;
    }

    State sample(int number) const {
        View view = view_;
        shuffle(view.unseen, seed_ + number);
        return layout_of(view);
    }

    bool wins_sample(const Line& line, int number) {
        State state = sample(number);
        for (Move move : line) Turn(rules_, state).make(move);
        return finds_win(rules_, state, weights_, effort_.sample_nodes, budget_);
    }

    const Rules& rules_;
    const View view_;
    const Weights& weights_;
    const Effort& effort_;
    Budget& budget_;
    Planner planner_;
    const Bits seed_;
};

}  // namespace

bool finds_win(const Rules& rules, const State& state, const Weights& weights, int nodes, Budget& budget) {
    return answer_for(rules, state, weights, nodes, budget).verdict == Verdict::winnable;
}

std::vector<Rating> rate_plans(const Rules& rules, const State& state, const Weights& weights,
                               const Worths& worths, const Effort& effort, Budget& budget) {
    if (is_won(rules, state)) return {};
    return Coach(rules, state, weights, worths, effort, budget).ratings();
}

std::vector<Rating> rate_moves(const Rules& rules, const State& state, const Weights& weights, int most,
                               int nodes, Budget& budget) {
    const Game game{rules, false};
    Costs costs(game, weights);
    costs.survey(state);
    Line moves;
    list_moves(game, state, Choice::promising, moves);
    std::vector<std::pair<int, Move>> costed;
    for (Move move : moves) {
        State next = state;
        const Bits changed = step(game, next, move);
        costed.emplace_back(costs.of_next(next, changed), move);
    }
    std::ranges::stable_sort(costed, {}, &std::pair<int, Move>::first);
    std::vector<Rating> ratings;
    for (const auto& [cost, move] : std::span(costed).first(std::min<std::size_t>(most, costed.size()))) {
        State next = state;
        Turn(rules, next).make(move);
        const Verdict verdict = answer_for(rules, next, weights, nodes, budget).verdict;
        if (verdict != Verdict::unknown) ratings.push_back({{move}, verdict == Verdict::winnable, 1});
    }
    std::ranges::stable_sort(ratings, std::greater{}, &Rating::wins);
    return ratings;
}

}  // namespace solitaire::fair_planner
