// Depth-first search with restarts. Only nodes that were searched to the end are remembered, so a
// restart forgets nothing but the current path, and the search stays complete.
#include "../searches.hpp"
#include "../talon.hpp"
#include "relaxation.hpp"
#include "releases.hpp"
#include "style.hpp"

namespace solitaire::klondike_family::alternate {
namespace {

struct State : Layout {
    Bits left = 0;  // The stock again, by place in the talon.
    int cursor = 0, pass = 0;
};

class Search {
public:
    Search(const Position& position, Budget& budget)
        : rules_(position.rules),
          free_stock_(rules_.draws[0] == 1 && rules_.passes == 0),
          style_(rules_.passes ? kFewPasses : kFreePasses),
          budget_(budget),
          deal_(position),
          relaxation_(deal_, set_of(position.talon()), budget),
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
        for (const Cards& foundation : position.foundations) start_.up |= set_of(foundation);
        start_.cursor = static_cast<int>(position.waste.size());
        start_.pass = rules_.passes ? position.pass : 0;
    }

    std::optional<Plan> run() { return wins() ? std::optional(plan()) : std::nullopt; }
    std::optional<int> take_backs() { return wins() ? std::optional(take_backs_) : std::nullopt; }

private:
    enum class Outcome { won, lost, restart };

    bool wins() {
        for (;; noise_ = style_.noise) {
            restart_at_ = budget_.nodes() + style_.nodes_between_restarts;
            releases_.clear();
            const Outcome outcome = visit(start_);
            if (outcome != Outcome::restart) return outcome == Outcome::won;
            lost_since_restart_ = false;
        }
    }

    Outcome visit(State state) {
        settle(state, nullptr);
        if (state.up == kAll) return Outcome::won;

        // The cursor matters only for which stock card is played first. So the memo leaves it out, and
        // holds the cards that lose as a first play in this pass; those of later passes always do.
        const Bits key = state.roots | state.buried | state.stock;
        const unsigned tag = state.heights() | static_cast<unsigned>(state.pass) << 16;
        const std::optional<Bits> tried = lost_.get(key, tag);
        const Bits now = reach(state);
        if (tried && !(now & ~*tried)) return Outcome::lost;
        // Waiting for one more lost node makes sure that restarts cannot go on for ever.
        if (lost_since_restart_ && budget_.nodes() >= restart_at_) return Outcome::restart;
        budget_.spend_node();

        const std::size_t first = releases_.size();
        list_releases(state, now, tried);
        for (std::size_t at = first; at < releases_.size(); ++at)
            releases_[at].priority = priority(state, releases_[at]);

        std::int64_t refute_at = budget_.nodes() + style_.nodes_before_refuting;
        while (releases_.size() > first) {
            const auto best = std::ranges::max_element(releases_.begin() + static_cast<std::ptrdiff_t>(first),
                                                       releases_.end(), {}, &Release::priority);
            const Release release = *best;
            *best = releases_.back();
            releases_.pop_back();
            const Outcome outcome = visit(after(state, release));
            if (outcome == Outcome::won) path_.push_back(release);
            if (outcome != Outcome::lost) return outcome;
            take_backs_ += (release.card & state.roots) != 0;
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

    // Where all passes draw alike, a card is played in the earliest pass that shows it: a later one leads to
    // the same state with fewer passes left.
    void list_releases(const State& state, Bits now, std::optional<Bits> tried) {
        const bool redeals = !tried && rules_.passes && rules_.has_pass(state.pass + 1);
        const Bits later = redeals && rules_.draws_alike() ? reachable(state.left, 0, rules_.draws[0]) : 0;
        const Bits places = rules_.is_last_pass(state.pass)
                                ? up_to_urgent(now, places_of(state.safe() & state.stock))
                                : now | later;
        std::size_t at = releases_.size();
        generator_.list(state, state.roots | cards_at(places & ~tried.value_or(0)), releases_);
        for (const Bits waiting = cards_at(later & ~now); at < releases_.size(); ++at)
            releases_[at].pass = static_cast<std::uint8_t>(state.pass + bool(releases_[at].card & waiting));
        for (int pass = state.pass + 1; redeals && !rules_.draws_alike() && rules_.has_pass(pass); ++pass) {
            generator_.list(state, cards_at(reachable(state.left, 0, rules_.draw_size(pass))), releases_);
            for (; at < releases_.size(); ++at) releases_[at].pass = static_cast<std::uint8_t>(pass);
        }
    }

    Outcome lose(Bits key, unsigned tag, Bits tried) {
        lost_.set(key, tag, tried);
        lost_since_restart_ = true;
        return Outcome::lost;
    }

    // The places in the talon that can be played without using up a pass.
    Bits reach(const State& state) const {
        if (free_stock_) return state.left;
        const int draw = rules_.draw_size(state.pass);
        return reachable(state.left, state.cursor, draw) |
               (rules_.passes ? 0 : reachable(state.left, 0, draw));
    }

    Bits cards_at(Bits places) const {
        Bits cards = 0;
        for (; places; places &= places - 1) cards |= talon_[std::countr_zero(places)];
        return cards;
    }

    Bits places_of(Bits cards) const {
        Bits places = 0;
        for (; cards; cards &= cards - 1) places |= bit(place_[std::countr_zero(cards)]);
        return places;
    }

    // Raises the safe cards, and the loose ones, which can always come down again.
    void settle(State& state, Plan* plan) const {
        for (;;) {
            const Bits safe = state.safe();
            const Bits forced = safe & (state.roots | (safe & state.stock ? harmless_to_take(state) : 0));
            const Bits card = lowest_bit(state.raisable() & (state.loose() | forced));
            if (!card) return;
            if (!(card & state.loose())) take(state, card);
            state.up |= card;
            if (plan) plan->push_back({card_of(card), Step::up});
        }
    }

    // The stock cards whose going leaves every other one in reach whenever it would have been.
    // Drawing one, or in the last pass, that is the top of the waste. With free passes and the draws in step
    // with a fresh pass, it is the last card: no group before it changes, and the cursor was worth nothing.
    Bits harmless_to_take(const State& state) const {
        if (free_stock_) return state.stock;
        const Bits waste = state.left & (bit(state.cursor) - 1);
        if (rules_.draws_singly() || rules_.is_last_pass(state.pass)) return cards_at(highest_bit(waste));
        if (rules_.passes == 0 && (waste == state.left || count(waste) % rules_.draws[0] == 0))
            return cards_at(highest_bit(state.left));
        return 0;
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

    State after(State state, const Release& release) const {
        state.pass = release.pass;
        take(state, release.card);
        state.up = release.up | (release.raised ? release.card : 0);
        return state;
    }

    int priority(const State& state, const Release& release) {
        const Bits card = release.card;
        int score = release.up == state.up ? 0 : -style_.foundations_changed;
        if (noise_) score += static_cast<int>((scramble(++dice_) >> 48) * static_cast<Bits>(noise_) >> 16);
        if (card & state.roots) return score + style_.root + style_.per_card_beneath * deal_.depth(card);
        const int place = place_[std::countr_zero(card)];
        const Bits helped = release.raised ? next_in_suit(card) : whole_pairs(card) >> 4;
        if (helped & state.roots) score += style_.helps_root;
        if (release.raised) score += card & state.safe() ? style_.raised_safely : style_.raised;
        score -= style_.new_pass * (release.pass - state.pass);
        score += style_.per_rank * rank_of(card_of(card));
        const Bits waste = state.left & (bit(state.cursor) - 1), passed = state.left & (2 * bit(place) - 1);
        const bool this_pass = release.pass == state.pass && passed >= waste;
        return score - style_.per_card_drawn *
                           (this_pass ? count(passed ^ waste) : count(state.left ^ waste) + count(passed));
    }

    Plan plan() {
        Plan steps;
        State state = start_;
        settle(state, &steps);
        for (auto release = path_.rbegin(); release != path_.rend(); ++release) {
            generator_.route(state, release->up, steps);
            steps.push_back({card_of(release->card), release->raised ? Step::up : Step::build});
            if (!rules_.draws_alike()) steps.back().pass = release->pass;
            state = after(state, *release);
            settle(state, &steps);
        }
        return steps;
    }

    const Rules& rules_;
    const bool free_stock_;
    const Style style_;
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
    int noise_ = 0, take_backs_ = 0;
    Bits dice_ = 0;
};

}  // namespace
}  // namespace solitaire::klondike_family::alternate

auto solitaire::klondike_family::search_alternate_colours(const Position& position, Budget& budget)
    -> std::optional<Plan> {
    return alternate::Search(position, budget).run();
}

auto solitaire::klondike_family::take_backs_to_win(const Position& position, Budget& budget)
    -> std::optional<int> {
    return alternate::Search(position, budget).take_backs();
}
