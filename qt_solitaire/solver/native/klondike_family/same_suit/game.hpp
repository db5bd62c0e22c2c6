// Two decks, built down in suit. layout.hpp says what a state is.
//
// Only raising a loose card and `fetch` can be undone, and between them they reach the foundation
// heights that any other move needs. Every other move takes a root or a stock card for good.
#pragma once

#include "../../storage.hpp"
#include "../talon.hpp"
#include "deadlock.hpp"
#include "planner.hpp"

namespace solitaire::klondike_family::same_suit {

struct Action {
    enum Source { root, talon, loose } source;
    enum Way {
        raise,
        place,  // On a parent, or in an empty column.
        fetch,  // On its parent, which comes down from the higher foundation with the cards above it.
    } way;
    int index;  // A column, a place in the talon or a face.
    int pass = 0;

    std::uint16_t pack() const {
        return static_cast<std::uint16_t>(source << 10 | way << 8 | pass << 6 | index);
    }
    static Action unpack(int bits) {
        return {Source(bits >> 10), Way(bits >> 8 & 3), bits & 63, bits >> 6 & 3};
    }
};

class Game {
public:
    struct State : Layout {
        Bits left = 0, stock_faces = 0;
        std::array<std::uint8_t, kMaxColumns> stages{};
        std::uint8_t cursor = 0, pass = 0;
        int roots_cost = 0;  // Counted from the start, so 0 or less.
    };

    explicit Game(const Position& position)
        : position_(position), width_(static_cast<int>(position.columns.size())), talon_(position.talon()) {
        for (int at = 0; at < width_; ++at) {
            add_stages(position.columns[at], stages_);
            enter_stage(dealt_, at, static_cast<int>(stages_.size()) - 1);
        }
        for (const Cards& foundation : position.foundations)
            for (Card card : foundation) dealt_.up.add(set_of(card));
        for (int place = 0; place < std::ssize(talon_); ++place) {
            places_of_face_[face_of(talon_[place])] |= bit(place);
            dealt_.left |= bit(place);
            dealt_.stock_faces |= set_of(talon_[place]);
            for (int earlier = 0; earlier < place; ++earlier)
                if (is_lower_in_suit(talon_[earlier], talon_[place])) lower_before_[place] |= bit(earlier);
        }
        dealt_.cursor = static_cast<std::uint8_t>(position.waste.size());
        dealt_.pass = static_cast<std::uint8_t>(position.pass);
    }

    State start() const {
        State state = dealt_;
        Unrecorded nobody;
        settle(state, nobody);
        return state;
    }

    void start_from(const State& state) { dealt_ = state; }

    bool won(const State& state) const { return state.up.twice == kAll; }

    // The loose cards are whatever is nowhere else.
    Bits hash(const State& state) const {
        return scramble(scramble(scramble(state.left * 64 + state.cursor) + state.up.once) +
                        state.roots.once * 3 + state.loose.once);
    }

    bool same(const State& one, const State& other) const {
        return one.left == other.left && one.cursor == other.cursor && one.stages == other.stages &&
               one.up == other.up;
    }

    int cost(const State& state) const {
        const Bits waste = state.left & (bit(state.cursor) - 1);
        int sum = state.roots_cost - layout_gain(state) +
                  (state.pass ? kStockCostAfterRedeal : kStockCost) * count(state.left);
        if (!position_.rules.is_last_pass(state.pass)) return sum + kWasteCost * count(waste);
        for (Bits places = waste; places; places &= places - 1)
            sum +=
                kLastWasteCost + (lower_before_[std::countr_zero(places)] & waste ? kWasteOverLowerCost : 0);
        return sum;
    }

    void play(State& state, std::uint16_t action) const {
        Unrecorded nobody;
        play(state, Action::unpack(action), nobody);
    }

    // `settle` has raised every loose card that was open, which can be undone and fills no column. So a
    // card need come down only just as a child is to lie on it: `fetch`. Bringing it down so that its
    // twin can go up leaves the same counts as building the twin. With two columns empty the child
    // can wait in one, and be fetched for as an orphan.
    //
    // A card that can go up as it lies is not also built: it can come down to the same place.
    template <class Visit>
    void for_each_action(const State& state, Visit visit, bool may_draw = true) const {
        const int empty = state.empty_columns();
        if (!empty && is_deadlocked(state)) return;
        const Bits open = state.open(), next = state.next_up(), safe = state.safe();
        const Bits placeable = empty ? kAll : children_of(open);
        Bits fetchable = 0;
        for (Bits tops = state.higher_tops() & placeable; tops; tops &= tops - 1) {
            const Bits top = lowest_bit(tops);
            fetchable |= top - highest_bit(kAces & (2 * top - 1));
        }
        fetchable &= ~(state.up.twice | safe | children_of(open));
        const auto offer = [&](Action::Source source, Bits face, Bits raisable, Bits buildable, int index,
                               int pass = 0) {
            if (face & raisable) visit(Action{source, Action::raise, index, pass}.pack());
            if (face & buildable) visit(Action{source, Action::place, index, pass}.pack());
            if (face & fetchable && (empty < 2 || source == Action::loose))
                visit(Action{source, Action::fetch, index, pass}.pack());
        };

        for (int at = 0; at < width_; ++at)
            offer(Action::root, stages_[state.stages[at]].root, empty ? next : next & open,
                  placeable & ~(next & open), at);

        const Bits covered = empty ? next & state.loose.once : 0;
        for (Bits faces = covered | (fetchable & state.orphans().once); faces; faces &= faces - 1)
            offer(Action::loose, lowest_bit(faces), covered, 0, std::countr_zero(faces));

        if (!may_draw) {
            if (const int top = state.cursor - 1; top >= 0)
                offer(Action::talon, set_of(talon_[top]), next, placeable & ~next, top, state.pass);
            return;
        }
        const Bits wanted =
            empty ? state.left : places_of((next | placeable | fetchable) & state.stock_faces);
        const Bits urgent = places_of((safe | state.housed()) & state.stock_faces);
        for_each_play(position_.rules, state.left, state.cursor, state.pass, wanted, urgent,
                      [&](int place, int pass) {
                          offer(Action::talon, set_of(talon_[place]), next, placeable & ~next, place, pass);
                      });
    }

    Plan plan(const std::vector<std::uint16_t>& actions) const {
        Planner planner(position_);
        State state = dealt_;
        settle(state, planner);
        for (std::uint16_t action : actions) play(state, Action::unpack(action), planner);
        return planner.plan;
    }

private:
    bool is_deadlocked(const State& state) const {
        if (!position_.rules.is_last_pass(state.pass)) return false;
        std::array<const Stage*, kMaxColumns> columns;
        for (int at = 0; at < width_; ++at) columns[at] = &stages_[state.stages[at]];
        const Bits in_reach = reachable(state.left, state.cursor, position_.rules.draw_size(state.pass));
        return Deadlock(state).holds(std::span(columns).first(width_), talon_, state.left, in_reach);
    }

    Bits places_of(Bits faces) const {
        Bits places = 0;
        for (; faces; faces &= faces - 1) places |= places_of_face_[std::countr_zero(faces)];
        return places;
    }

    void enter_stage(State& state, int column, int index) const {
        const Stage& stage = stages_[index];
        state.stages[column] = static_cast<std::uint8_t>(index);
        state.roots.add(stage.root);
        state.loose.add(stage.loose);
        state.spaces += !stage.root;
    }

    Card take_root(State& state, int column) const {
        const Stage& stage = stages_[state.stages[column]];
        state.roots.remove(stage.root);
        state.roots_cost -= stage.cost;
        enter_stage(state, column, state.stages[column] - 1);
        return stage.card;
    }

    Card take_from_talon(State& state, int place, int pass) const {
        const Card card = talon_[place];
        state.left ^= bit(place);
        state.cursor = static_cast<std::uint8_t>(std::bit_width(state.left & (bit(place) - 1)));
        state.pass = static_cast<std::uint8_t>(pass);
        if (!(state.left & places_of_face_[face_of(card)])) state.stock_faces ^= set_of(card);
        return card;
    }

    template <class Recorder>
    void play(State& state, const Action& action, Recorder& recorder) const {
        Card card = kNoCard;
        if (action.source == Action::root) card = take_root(state, action.index);
        if (action.source == Action::talon) card = take_from_talon(state, action.index, action.pass);
        const Bits face = card == kNoCard ? bit(action.index) : set_of(card);
        if (action.way == Action::fetch) lower_above(state, face, recorder);
        if (card != kNoCard) {
            (action.way == Action::raise ? state.up : state.loose).add(face);
            recorder.move(card, action.way == Action::raise ? Step::up : Step::build,
                          position_.rules.draws_alike() ? 0 : action.pass);
        } else if (action.way == Action::raise) {
            raise_loose(state, face, recorder);
        }
        settle(state, recorder);
    }

    template <class Recorder>
    static void lower_above(State& state, Bits face, Recorder& recorder) {
        for (Bits top = lowest_bit(state.higher_tops() & ~(face - 1)); top != face; top >>= 1) {
            state.up.remove(top);
            state.loose.add(top);
            recorder.lower(top);
        }
    }

    template <class Recorder>
    static void raise_loose(State& state, Bits face, Recorder& recorder) {
        state.loose.remove(face);
        state.up.add(face);
        recorder.raise_loose(face);
    }

    // Makes the moves that cannot hurt.
    template <class Recorder>
    void settle(State& state, Recorder& recorder) const {
        for (;;) {
            const Bits safe = state.safe(), urgent = safe | state.housed();
            if (const Bits face = lowest_bit(state.next_up() & state.loose.once & state.open())) {
                raise_loose(state, face, recorder);
                continue;
            }
            Card card;
            if (const Bits root = lowest_bit(urgent & state.roots.once)) {
                int column = 0;
                while (stages_[state.stages[column]].root != root) ++column;
                card = take_root(state, column);
            } else if (position_.rules.is_last_pass(state.pass) && state.cursor &&
                       urgent & set_of(talon_[state.cursor - 1])) {
                card = take_from_talon(state, state.cursor - 1, state.pass);
            } else {
                return;
            }
            recorder.move(card, set_of(card) & safe ? Step::up : Step::build);
            (set_of(card) & safe ? state.up : state.loose).add(set_of(card));
        }
    }

    const Position& position_;
    const int width_;
    const Cards talon_;
    std::vector<Stage> stages_;
    State dealt_;
    std::array<Bits, kFaces> places_of_face_{}, lower_before_{};
};

}  // namespace solitaire::klondike_family::same_suit
