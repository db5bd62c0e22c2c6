#include "solve.hpp"

#include <array>

#include "searches.hpp"
#include "shorten.hpp"

namespace solitaire::klondike_family {
namespace {

constexpr std::array kFewRedeals{3, 5, 7};
constexpr int kNodesForFewRedeals = 1500;

// Where passes are free, a search goes round the stock as it likes. A brief search with few passes
// finds a line of far fewer draws, if it finds one.
std::optional<Plan> search_with_few_passes(Position position, const Budget& budget, int redeals_to_beat) {
    for (int redeals : kFewRedeals) {
        if (redeals >= redeals_to_beat) break;
        position.pass = 0;
        position.rules.passes = redeals + 1;
        try {
            Budget share = budget.share(kNodesForFewRedeals);
            if (auto plan = search(position, share)) return plan;
        } catch (const OutOfBudget&) {
        }
    }
    return std::nullopt;
}

Line short_line(const Position& position, const Plan& plan, const Budget& budget) {
    Line line = line_of(position, shortened(position, plan));
    if (position.rules.passes == 0) {
        const auto redeals = static_cast<int>(std::ranges::count(line, kStock, &Move::target));
        if (const auto other = search_with_few_passes(position, budget, redeals)) {
            Line rival = line_of(position, shortened(position, *other));
            if (rival.size() < line.size()) line = std::move(rival);
        }
    }
    return without_loops(position, line);
}

// With many passes a loss is slow to prove, as it is proved again in each.
bool is_lost_with_free_passes(Position position, Budget& budget) {
    constexpr int kManyPasses = 5;
    if (position.rules.passes - position.pass < kManyPasses || !position.rules.draws_alike()) return false;
    position.rules.passes = 0;
    return !search(position, budget);
}

}  // namespace

Answer solve(const Position& position, Budget& budget, bool shorten) {
    validate(position);
    if (is_lost_with_free_passes(position, budget)) return {Verdict::unwinnable, {}};
    const std::optional<Plan> plan = search(position, budget);
    if (!plan) return {Verdict::unwinnable, {}};
    return {Verdict::winnable, shorten ? short_line(position, *plan, budget) : line_of(position, *plan)};
}

}  // namespace solitaire::klondike_family
