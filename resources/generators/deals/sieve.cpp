// Goes through deal numbers far faster than Python can, for a game of which almost none can be won. Every
// card must be dealt face up to the columns. sieve.py loads it as a library, and checks what it finds.
#include "arguments.hpp"
#include "general/keys.hpp"
#include "general/moves.hpp"
#include "reshuffle.hpp"

namespace solitaire::general {
namespace {

// Depth first. It gives up soon unless cards are going up, and so misses some wins.
class Try {
public:
    explicit Try(const Rules& rules) : game_{rules, false} {}

    bool wins(const State& deal) {
        ++salt_;
        waiting_.assign(1, settled(game_, deal));
        for (int nodes = 0, most_up = 0; !waiting_.empty() && nodes < 2 + 3 * most_up * most_up; ++nodes) {
            const State state = waiting_.back();
            waiting_.pop_back();
            if (is_won(game_.rules, state)) return true;
            most_up = std::max<int>(most_up, state.cards_up);
            list_moves(game_, state, Choice::distinct, moves_);
            std::ranges::sort(moves_, {}, &Move::target);  // Foundations last, so that they are tried first.
            for (Move move : moves_) {
                step(game_, waiting_.emplace_back(state), move);
                const Bits print = fingerprint(game_, waiting_.back()) + scramble(salt_);
                if (std::exchange(met_[print % met_.size()], print) == print) waiting_.pop_back();
            }
        }
        return false;
    }

private:
    const Game game_;
    Bits salt_ = 0;
    std::array<Bits, 1 << 13> met_{};
    std::vector<State> waiting_;
    Line moves_;
};

}  // namespace

// `game` is as solver/general_search.py hands it over.
extern "C" Bits next_winnable(PyObject* game, Bits number) {
    PyObject *description, *piles, *weights;
    unpack(game, "OOO", &description, &piles, &weights);
    const Rules rules = read_rules(description);
    State state = read_state(rules, piles);
    Cards pack(state.cards.begin(), state.cards.begin() + state.cards_in_piles());
    std::ranges::sort(pack);
    for (Try one_try(rules);; ++number) {
        std::ranges::copy(pack, state.cards.begin());
        shuffle_by_number(std::span(state.cards).first(pack.size()), number);
        if (one_try.wins(state)) return number;
    }
}

}  // namespace solitaire::general
