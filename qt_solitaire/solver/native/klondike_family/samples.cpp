#include "samples.hpp"

#include <numeric>

#include "../storage.hpp"
#include "same_suit/first_pass.hpp"
#include "searches.hpp"

namespace solitaire::klondike_family {
namespace {

using Exchange = std::array<Card, kMaxCards>;

Exchange exchange_for(const Cards& unseen, int number) {
    Exchange exchange;
    std::iota(exchange.begin(), exchange.end(), Card{0});
    const Bits seed = scramble(static_cast<Bits>(number) + 1);
    for (std::size_t at = 1; at < unseen.size(); ++at)
        std::swap(exchange[unseen[at]], exchange[unseen[scramble(seed + at) % (at + 1)]]);
    return exchange;
}

void lay_out(const Position& position, const Exchange& exchange, Position& sample) {
    const auto copy = [&](const Cards& from, Cards& to) {
        std::ranges::transform(from, to.begin(), [&](Card card) { return exchange[card]; });
    };
    for (std::size_t at = 0; at < position.columns.size(); ++at)
        copy(position.columns[at], sample.columns[at]);
    copy(position.stock, sample.stock);
    copy(position.waste, sample.waste);
}

Verdict verdict_of(const Position& sample, int nodes, const Budget& budget) {
    try {
        Budget share = budget.share(nodes);
        const bool wins = sample.rules.build == Build::same_suit
                              ? same_suit::wins_after_first_pass(sample, share)
                              : search(sample, share).has_value();
        return wins ? Verdict::winnable : Verdict::unwinnable;
    } catch (const OutOfBudget&) {
        budget.poll();
        return Verdict::unknown;
    }
}

}  // namespace

std::string search_samples(const Position& position, const Samples& samples, Budget& budget) {
    require(samples.first >= 0 && samples.nodes >= 0, "a limit must be 0 or more");
    require(position.rules.build != Build::same_suit || position.pass == 0, "no card is unseen");
    std::string outcomes;
    Position sample = position;
    for (int number = samples.first; number < samples.end; ++number) {
        lay_out(position, exchange_for(samples.unseen, number), sample);
        validate(sample);
        outcomes += static_cast<char>(verdict_of(sample, samples.nodes, budget));
    }
    return outcomes;
}

}  // namespace solitaire::klondike_family
