// Depth-first search with restarts. Only nodes that were searched to the end are remembered, so a
// restart forgets nothing but the current path, and the search stays complete.
#include "../searches.hpp"
#include "../talon.hpp"
#include "relaxation.hpp"
#include "releases.hpp"

namespace solitaire::alternate {
namespace {

TUNE(kRestart, 1000) TUNE(kRefute, 20) TUNE(kNoise, 60) TUNE(kRoot, 100) TUNE(kDepth, 6) TUNE(kEnable, 50)
TUNE(kRaise, 20) TUNE(kDraws, 1) TUNE(kVariant, 30) TUNE(kSafe, 40) TUNE(kLater, 40) TUNE(kRank, 0)

struct State : Layout {
    Bits left = 0;  // The stock again, by place in the talon.
    int cursor = 0, pass = 0;
};

class Search {
public:
    Search(const Position& position, Budget& budget)
        : rules_(position.rules),
          draw_(rules_.draws[0]),
          free_stock_(draw_ == 1 && rules_.passes == 0),
          budget_(budget),
          deal_(position),
          relaxation_(deal_, budget),
          generator_(free_stock_),
          lost_(budget) {
        static_cast<Piles&>(start_) = deal_.piles();
        int place = 0;
        for (Card card : position.talon()) {
            talon_[place] = set_of(card);
            place_[std::countr_zero(set_of(card))] = place;
            start_.stock |= set_of(card);
            start_.left |= bit(place++);
        }
        for (const Cards& foundation : position.foundations)
            for (Card card : foundation) start_.up |= set_of(card);
        start_.cursor = static_cast<int>(position.waste.size());
        start_.pass = rules_.passes ? position.pass : 0;
    }

    std::optional<Plan> run() {
        for (;; noise_ = kNoise) {
            restart_at_ = budget_.nodes() + kRestart;
            releases_.clear();
            const Outcome outcome = visit(start_);
            if (outcome == Outcome::won) return plan();
            if (outcome == Outcome::lost) return std::nullopt;
            lost_since_restart_ = false;
        }
    }

private:
    enum class Outcome { won, lost, restart };

    Outcome visit(State state) {
        settle(state, nullptr);
        if (state.up == kAll) return Outcome::won;

        // The cursor matters only for which stock card is played first. So the memo leaves it out, and
        // holds the cards that lose as a first play in this pass; those of the next pass always do.
        const Bits key = state.roots | state.buried | state.stock;
        const unsigned tag = state.heights() | static_cast<unsigned>(state.pass) << 16;
        const std::optional<Bits> tried = lost_.get(key, tag);
        const Bits now = reach(state);
        if (tried && !(now & ~*tried)) return Outcome::lost;
        if (lost_since_restart_ && budget_.nodes() >= restart_at_) return Outcome::restart;
        budget_.spend_node();
        const Bits later = !tried && rules_.passes && rules_.has_pass(state.pass + 1) ? reachable(state.left, 0, draw_) : 0;

        const std::size_t first = releases_.size();
        generator_.list(state, cards_at((now | later) & ~tried.value_or(0)), releases_);
        for (std::size_t at = first; at < releases_.size(); ++at) releases_[at].priority = priority(state, now, releases_[at]);

        std::int64_t refute_at = budget_.nodes() + kRefute;
        while (releases_.size() > first) {
            const auto best = std::ranges::max_element(releases_.begin() + first, releases_.end(), {}, &Release::priority);
            const Release release = *best;
            *best = releases_.back();
            releases_.pop_back();
            const Outcome outcome = visit(after(state, now, release));
            if (outcome == Outcome::won) path_.push_back(release);
            if (outcome != Outcome::lost) return outcome;
            if (budget_.nodes() >= refute_at) {
                if (relaxation_.refutes(state)) {
                    releases_.resize(first);
                    return lose(key, tag, kAll);
                }
                refute_at = INT64_MAX;
            }
        }
        return lose(key, tag, now | tried.value_or(0));
    }

    Outcome lose(Bits key, unsigned tag, Bits tried) {
        lost_.set(key, tag, tried);
        lost_since_restart_ = true;
        return Outcome::lost;
    }

    // The places in the talon that can be played without using up a pass.
    Bits reach(const State& state) const {
        if (free_stock_) return state.left;
        return reachable(state.left, state.cursor, draw_) | (rules_.passes ? 0 : reachable(state.left, 0, draw_));
    }

    Bits cards_at(Bits places) const {
        Bits cards = 0;
        for (; places; places &= places - 1) cards |= talon_[std::countr_zero(places)];
        return cards;
    }

    // Raises the safe cards, and the loose ones, which can always come down again.
    void settle(State& state, Plan* plan) const {
        for (;;) {
            const Bits forced = state.safe() & (state.roots | (free_stock_ ? state.stock : 0));
            const Bits card = lowest_bit(state.raisable() & (state.loose() | forced));
            if (!card) return;
            if (!(card & state.loose())) take(state, card);
            state.up |= card;
            if (plan) plan->push_back({card_of(card), Step::up});
        }
    }

    void take(State& state, Bits card) const {
        if (card & state.roots) {
            static_cast<Piles&>(state) = deal_.without(state, card);
        } else {
            state.stock ^= card;
            state.cursor = place_[std::countr_zero(card)];
            state.left ^= bit(state.cursor);
        }
    }

    // A card in reach both now and after a redeal is played now: the result is the same, a pass earlier.
    State after(State state, Bits now, const Release& release) const {
        if (release.card & state.stock && !(now & bit(place_[std::countr_zero(release.card)]))) ++state.pass;
        take(state, release.card);
        state.up = release.up | (release.raised ? release.card : 0);
        return state;
    }

    int priority(const State& state, Bits now, const Release& release) {
        const Bits card = release.card;
        int score = release.up == state.up ? 0 : -kVariant;
        if (noise_) score += static_cast<int>((scramble(++dice_) >> 48) * static_cast<Bits>(noise_) >> 16);
        if (card & state.roots) return score + kRoot + kDepth * deal_.depth(card);
        const int place = place_[std::countr_zero(card)];
        const Bits helped = release.raised ? next_in_suit(card) : whole_pairs(card) >> 4;
        if (helped & state.roots) score += kEnable;
        if (release.raised) score += card & state.safe() ? kSafe : kRaise;
        if (!(now & bit(place))) score -= kLater;
        score += kRank * (std::countr_zero(card) / 4) / 4;
        return score - kDraws * (place - state.cursor + (place < state.cursor - 1 ? 24 : 0)) / 4;
    }

    Plan plan() {
        Plan steps;
        State state = start_;
        settle(state, &steps);
        for (auto release = path_.rbegin(); release != path_.rend(); ++release) {
            generator_.route(state, release->up, steps);
            steps.push_back({card_of(release->card), release->raised ? Step::up : Step::build});
            state = after(state, reach(state), *release);
            settle(state, &steps);
        }
        return steps;
    }

    const Rules& rules_;
    const int draw_;
    const bool free_stock_;
    Budget& budget_;
    const Deal deal_;
    Relaxation relaxation_;
    Releases generator_;
    Memo lost_;
    State start_;
    std::array<Bits, kMaxStock> talon_{};
    std::array<int, kFaces> place_{};
    std::vector<Release> releases_, path_;
    std::int64_t restart_at_ = 0;
    bool lost_since_restart_ = false;
    int noise_ = 0;
    Bits dice_ = 0;
};

}  // namespace
}  // namespace solitaire::alternate

std::optional<solitaire::Plan> solitaire::search_alternate_colours(const Position& position, Budget& budget) {
    return alternate::Search(position, budget).run();
}
