#include "rollouts.hpp"

#include <numeric>

#include "same_suit/first_pass.hpp"
#include "searches.hpp"

namespace solitaire::klondike_family {
namespace {

constexpr int kAnyWin = kWin * 2 / 5;

using Exchange = std::array<Card, kMaxCards>;

// Puts the faces in the places of the unseen cards, in order.
Exchange exchange_for(const Cards& unseen, const Cards& faces) {
    Exchange exchange;
    std::iota(exchange.begin(), exchange.end(), Card{0});
    std::array<bool, kMaxCards> is_spare{};
    for (Card card : unseen) is_spare[card] = true;
    for (std::size_t at = 0; at < unseen.size(); ++at) {
        const auto card = static_cast<Card>(is_spare[faces[at]] ? faces[at] : faces[at] + kFaces);
        is_spare[card] = false;
        exchange[unseen[at]] = card;
    }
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

// A search wins more than a player does, since it can take back a card that it has turned up. So a win counts
// in full only if it needed none of that.
int outcome_of(const Position& sample, int nodes, const Budget& budget) {
    const bool in_suit = sample.rules.build == Build::same_suit;
    try {
        Budget share = budget.share(nodes);
        if (in_suit) return same_suit::wins_after_first_pass(sample, share) * kWin;
        const std::optional<int> take_backs = take_backs_to_win(sample, share);
        return take_backs ? kAnyWin + (kWin - kAnyWin) / (1 + *take_backs) : 0;
    } catch (const OutOfBudget&) {
        budget.poll();
        // In Inquisitor's family every card is seen by then, and the coach's longer search often wins.
        return in_suit ? kWin * 2 / 3 : 0;
    }
}

}  // namespace

Outcomes roll_out(const Position& position, const Cards& unseen, int nodes, Samples samples, Budget& budget) {
    require(position.rules.build != Build::same_suit || position.pass == 0, "no card is unseen");
    validate(position);
    Cards faces;
    for (Card card : unseen) faces.push_back(static_cast<Card>(face_of(card)));
    Outcomes outcomes;
    Position sample = position;
    for (int number = samples.first; number < samples.end; ++number) {
        lay_out(position, exchange_for(unseen, sample_of(faces, number)), sample);
        validate(sample);
        outcomes.push_back(static_cast<std::uint16_t>(outcome_of(sample, nodes, budget)));
    }
    return outcomes;
}

}  // namespace solitaire::klondike_family
