#include "solve.hpp"

#include <new>

#include "searches.hpp"
#include "shorten.hpp"

namespace solitaire {
namespace {

std::optional<Plan> search(const Position& position, Budget& budget) {
    if (position.rules.build == Build::alternate_colours) return search_alternate_colours(position, budget);
    return search_any_suit(position, budget);
}

}  // namespace

Answer solve(const Position& position, Budget& budget, bool shorten) {
    validate(position);
    try {
        const std::optional<Plan> plan = search(position, budget);
        if (!plan) return {Verdict::unwinnable, {}};
        return {Verdict::winnable, line_of(position, shorten ? shortened(position, *plan) : *plan)};
    } catch (const OutOfBudget&) {
    } catch (const std::bad_alloc&) {
    }
    return {Verdict::unknown, {}};
}

}  // namespace solitaire
