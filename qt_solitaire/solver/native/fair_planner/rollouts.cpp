#include "rollouts.hpp"

#include "../general/shorten.hpp"
#include "../general/solve.hpp"
#include "planner.hpp"

namespace solitaire::fair_planner {
namespace {

constexpr std::size_t kMostPlans = 40;
constexpr int kNodesToGiveUp = 100'000, kRescues = 3;
// The most that a loss counts for. Where wins are rare, it tells plans apart by how far they got.
constexpr int kNearMiss = kWin / 50;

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

// For a position with no unseen card. What a blind redeal would bring is not known, so none is used.
Answer answer_by_sight(Rules rules, const State& state, const Weights& weights, int nodes, Budget& budget) {
    if (!rules.may_redeal_blindly(state.pass)) return answer_for(rules, state, weights, nodes, budget);
    rules.passes = state.pass + 1;
    const Answer answer = answer_for(rules, state, weights, nodes, budget);
    return answer.verdict == Verdict::winnable ? answer : Answer{Verdict::unknown, {}};
}

// Safe cards may have been sent up beyond the move that shows a card.
Line until_shown(const Rules& rules, State state, Line line) {
    std::size_t made = 0;
    for (bool redealt = false; made < line.size() && !redealt && !shows_card(rules, state); ++made) {
        redealt = line[made] == kRedeal && rules.may_redeal_blindly(state.pass);
        Turn(rules, state).make(line[made]);
    }
    line.resize(made);
    return line;
}

// The solver may find a long way round that the planner missed.
std::optional<Line> way_on_in_a_sample(const Rules& rules, const View& view, const Weights& weights,
                                       Budget& budget) {
    for (int number = 0; number < kRescues && !view.unseen.empty(); ++number) {
        const State layout = layout_of({view.state, sample_of(view.unseen, number)});
        const Answer answer = answer_for(rules, layout, weights, kNodesToGiveUp, budget);
        if (answer.verdict == Verdict::winnable)
            return until_shown(rules, view.state, shortened(rules, layout, answer.line, budget));
    }
    return std::nullopt;
}

class Rollout {
public:
    Rollout(const Rules& rules, const Tuned& tuned, Depth depth, Budget& budget)
        : rules_(rules),
          weights_(tuned.weights),
          depth_(depth),
          budget_(budget),
          planner_(rules, tuned.worths, budget),
          features_(rules) {}

    // A rollout that is cut short counts for the planner's own estimate there.
    int outcome(View view) {
        if (!depth_.plans)
            return finds_win(rules_, layout_of(view), weights_, depth_.solver_nodes, budget_) * kWin;
        for (int left = depth_.plans;;) {
            if (is_won(rules_, view.state)) return kWin;
            const Verdict verdict =
                view.unseen.empty()
                    ? answer_by_sight(rules_, view.state, weights_, depth_.solver_nodes, budget_).verdict
                    : Verdict::unknown;
            if (verdict != Verdict::unknown) return verdict == Verdict::winnable ? kWin : near_miss(view);
            const std::vector<Plan> plans = planner_.plans(view, depth_.nodes, 4 * depth_.nodes, 1);
            if (plans.empty()) return near_miss(view);
            if (plans[0].worth > kWon / 2) return kWin;
            if (--left <= 0) return std::min(chance_of(plans[0].worth), kWin);
            follow(rules_, view, plans[0]);
        }
    }

private:
    int near_miss(const View& view) const {
        const int cards = kRanks * static_cast<int>(rules_.pack.size());
        const Bits order = static_cast<Bits>(std::max(0, cards - features_.disorder(view.state)));
        return static_cast<int>(kNearMiss * order * order * order * order / cards / cards / cards / cards);
    }

    const Rules& rules_;
    const Weights& weights_;
    const Depth depth_;
    Budget& budget_;
    Planner planner_;
    const Features features_;
};

// As the engine names it.
Move legal_form(const Rules& rules, const State& state, Move move) {
    if (move.plays_waste()) move.size = state.drawn;
    Line moves;
    list_moves({rules, false}, state, Choice::every, moves);
    if (move.is_pair() && std::ranges::find(moves, move) == moves.end()) std::swap(move.source, move.target);
    require(std::ranges::find(moves, move) != moves.end(), "the move is not legal");
    return move;
}

}  // namespace

bool finds_win(const Rules& rules, const State& state, const Weights& weights, int nodes, Budget& budget) {
    return answer_for(rules, state, weights, nodes, budget).verdict == Verdict::winnable;
}

std::vector<Line> candidates(Rules rules, const State& state, const Tuned& tuned, int nodes, Budget& budget) {
    if (is_won(rules, state)) return {};
    rules.salt = 1;
    const View view = view_of(rules, state);
    if (view.unseen.empty() && rules.may_redeal_blindly(state.pass))
        if (const Answer answer = answer_by_sight(rules, state, tuned.weights, kNodesToGiveUp, budget);
            !answer.line.empty())
            return {answer.line};
    Planner planner(rules, tuned.worths, budget);
    std::vector<Plan> plans = planner.plans(view, nodes, kNodesToGiveUp, kMostPlans);
    if (plans.empty() && !planner.is_exhausted())
        if (const std::optional<Line> line = way_on_in_a_sample(rules, view, tuned.weights, budget))
            return {*line};
    if (plans.empty())
        if (const std::optional<Plan> plan = planner.improvement()) plans.push_back(*plan);
    std::vector<Line> found;
    for (const Plan& plan : plans) {
        const Line line = spelled_out(game_of(rules, view.state), view.state, plan.steps);
        found.push_back(until_shown(rules, view.state, line));
    }
    return found;
}

Outcomes roll_out(Rules rules, const State& state, Move move, const Tuned& tuned, Depth depth,
                  Samples samples, Budget& budget) {
    const View view = view_of(rules, state);
    move = legal_form(rules, view.state, move);
    Rollout rollout(rules, tuned, depth, budget);
    Outcomes outcomes;
    for (int number = samples.first; number < samples.end; ++number) {
        View sample{view.state, sample_of(view.unseen, number)};
        rules.salt = static_cast<Bits>(number) + 2;
        Turn(rules, sample.state).make(move);
        reveal(rules, sample, move.turns_stock());
        // With no card left to show, all samples are the same.
        const bool is_known =
            view.unseen.size() < 2 && !rules.may_redeal_blindly(state.pass) && !outcomes.empty();
        outcomes.push_back(is_known ? outcomes[0] : static_cast<std::uint16_t>(rollout.outcome(sample)));
    }
    return outcomes;
}

}  // namespace solitaire::fair_planner
