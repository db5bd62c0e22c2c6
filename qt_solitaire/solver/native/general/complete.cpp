#include "complete.hpp"

#include "moves.hpp"

namespace solitaire::general {
namespace {

constexpr std::size_t kMostBytes = std::size_t{3} << 30;  // A place has 32 bits.

}  // namespace

CompleteSearch::CompleteSearch(const Game& game, const State& root, const Weights& weights, Budget& budget)
    : game_(game),
      root_(root),
      dominance_(game),
      costs_(game, weights),
      budget_(budget),
      bytes_to_leave_(budget.bytes_left() - std::min(budget.bytes_left() / 8 * 7, kMostBytes)),
      seen_(budget) {
    if (Digging::serves(game.rules, root)) digging_.emplace(game.rules, root, budget);
    queue(root, add_if_new(root, 0, false), 0);
}

Verdict CompleteSearch::advance(std::int64_t nodes) {
    if (digging_ && digging_->refutes(root_, nodes / 2)) return Verdict::unwinnable;
    for (const std::int64_t end = budget_.nodes() + nodes; !won_ && budget_.nodes() < end && !is_full();) {
        auto stage = stages_.upper_bound(stage_);
        while (stage != stages_.end() && stage->second.empty()) ++stage;
        if (stage == stages_.end()) {
            stage = std::ranges::find_if(stages_, [](const auto& other) { return !other.second.empty(); });
            if (stage == stages_.end()) return Verdict::unwinnable;
        }
        stage_ = stage->first;
        --waiting_;
        ++expanded_;
        expand(static_cast<Place>(stage->second.pop()));
    }
    return won_ ? Verdict::winnable : Verdict::unknown;
}

// Digging is slow, so it works on credit: it earns a little for each position, and more for each refutation.
bool CompleteSearch::is_refuted(const State& state) {
    constexpr std::int64_t kForPosition = 3, kForRefutation = 30, kMostCredit = 100'000, kMostNodes = 3000;
    if (digging_ && (digging_credit_ += kForPosition) > 0) {
        const std::int64_t before = budget_.nodes();
        const bool refuted = digging_->refutes(state, kMostNodes);
        digging_credit_ += kForRefutation * refuted - (budget_.nodes() - before);
        digging_credit_ = std::min(digging_credit_, kMostCredit);
        if (refuted) return true;
    }
    return deadlocks_.finds(game_.rules, state);
}

void CompleteSearch::expand(Place place) {
    const State state = Key::state_of(game_.rules, key_at(place).data());
    if (is_refuted(state)) return budget_.poll();
    bool surveyed = false;
    list_moves(game_, state, Choice::distinct, moves_);
    dominance_.prune(state, moves_);
    for (Move move : moves_) {
        budget_.spend_node();
        State child = state;
        const Bits changed = step(game_, child, move);
        const Place added = add_if_new(child, place, move == kRedeal);
        if (!added) continue;
        if (is_won(game_.rules, child)) {
            won_ = added;
            return;
        }
        if (!std::exchange(surveyed, true)) costs_.survey(state);
        const int plain = costs_.of_plain(move);
        queue(child, added, plain != Costs::kNotPlain ? plain : costs_.of_next(child, changed));
    }
}

void CompleteSearch::queue(const State& state, Place place, int cost) {
    const int stage =
        game_.skips_round() ? 0 : (game_.rules.kind_of_pass(state.pass) + 1) * kMaxCards - state.stock_size();
    const auto rank = static_cast<Bits>((Bits{1} << 30) - static_cast<std::int64_t>(cost));
    ++waiting_;
    stages_.try_emplace(stage, budget_).first->second.push(rank << 32 | place);
}

// Whether draws alone lead from the first moment to that of the position.
bool CompleteSearch::leads_to(Pile moment, const State& state) const {
    const int pass = game_.rules.kind_of_pass(state.pass), from = moment[1] == pass ? moment[0] : 0;
    return moment[1] <= pass && from <= state.drawn &&
           (!state.stock_size() || (state.drawn - from) % game_.rules.draw_size(pass) == 0);
}

// 0 if the position has been met before. Where draws are skipped, so has one that only draws lead to. But the
// next pass must be kept when a position starts it, or its cards would never be played.
CompleteSearch::Place CompleteSearch::add_if_new(const State& state, Place parent, bool starts_pass) {
    const Key key(game_, state);
    const Pile bytes = key.bytes();
    const bool has_moments = game_.skips_draws && !game_.skips_round();
    const auto tag = static_cast<std::uint32_t>(key.hash(has_moments ? Key::kMoment : 0));
    Slot& slot = seen_.find(tag, [&](const Slot& other) {
        if (other.tag != tag) return false;
        const Pile known = key_at(other.place);
        if (!has_moments || starts_pass) return std::ranges::equal(known, bytes);
        return leads_to(known, state) &&
               std::ranges::equal(known.subspan(Key::kMoment), bytes.subspan(Key::kMoment));
    });
    if (slot.used()) return 0;
    if (blocks_.empty() || blocks_.back().size() + kHeader + bytes.size() > kBlock) {
        blocks_.emplace_back(Metered<Card>(budget_)).reserve(kBlock);
        blocks_.back().push_back(0);  // So that no record has the place 0.
    }
    auto& block = blocks_.back();
    const std::size_t at = block.size();
    block.resize(at + kHeader + bytes.size());
    std::memcpy(&block[at], &parent, sizeof parent);
    const auto size = static_cast<KeySize>(bytes.size());
    std::memcpy(&block[at + sizeof parent], &size, sizeof size);
    std::memcpy(&block[at + kHeader], bytes.data(), bytes.size());
    const auto place = static_cast<Place>((blocks_.size() - 1) * kBlock + at);
    seen_.store(slot, {tag, place});
    return place;
}

// A key forgets the order of the piles, so each move is found again from the real position.
Line CompleteSearch::steps() const {
    std::vector<Place> places;
    for (Place place = won_; place; std::memcpy(&place, record(place), sizeof place)) places.push_back(place);
    places.pop_back();
    State state = root_;
    Line line, moves;
    for (; !places.empty(); places.pop_back()) {
        list_moves(game_, state, Choice::distinct, moves);
        const auto found = std::ranges::find_if(moves, [&](Move move) {
            State child = state;
            step(game_, child, move);
            return std::ranges::equal(Key(game_, child).bytes(), key_at(places.back()));
        });
        if (found == moves.end()) throw std::logic_error("the solver's line cannot be played");
        step(game_, state, *found);
        line.push_back(*found);
    }
    return line;
}

}  // namespace solitaire::general
