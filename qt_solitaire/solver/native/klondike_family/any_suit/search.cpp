// Two decks, built down in any suit, with groups of one suit. Here it matters which parent a card
// lies on, so the states are whole layouts and the moves are the game's own. Moves can be undone,
// but no pruning rule here lengthens a winning line, so none can put a win off for ever.
#include "../layered_search.hpp"
#include "../searches.hpp"
#include "../talon.hpp"
#include "columns.hpp"

namespace solitaire::klondike_family::any_suit {
namespace {

// `source` and `target` are columns, or these.
constexpr int kFoundation = 10, kTalon = 11;

struct Action {
    int source, target;
    int detail;  // A group's size, a foundation's number or a place in the talon.
    int pass = 0;

    std::uint16_t pack() const {
        return static_cast<std::uint16_t>(source << 12 | target << 8 | pass << 6 | detail);
    }
    static Action unpack(int bits) { return {bits >> 12, bits >> 8 & 15, bits & 63, bits >> 6 & 3}; }
};

class Game {
public:
    struct State {
        Bits left;
        std::array<ColumnId, kMaxColumns> columns;
        std::array<std::uint8_t, kMaxFoundations> heights;  // Two for each suit, the higher first.
        std::uint8_t cursor, pass;
    };

    Game(const Position& position, Budget& budget)
        : position_(position),
          width_(static_cast<int>(position.columns.size())),
          talon_(position.talon()),
          columns_(budget) {
        for (int at = 0; at < width_; ++at)
            for (Card card : position.columns[at])
                dealt_.columns[at] = columns_.with(dealt_.columns[at], face_of(card));
        for (const Cards& foundation : position.foundations)
            for (Card card : foundation) raise(dealt_, face_of(card));
        for (int place = 0; place < std::ssize(talon_); ++place) {
            places_of_rank_[rank_of(talon_[place])] |= bit(place);
            places_of_face_[face_of(talon_[place])] |= bit(place);
        }
        dealt_.left = bit(static_cast<int>(talon_.size())) - 1;
        dealt_.cursor = static_cast<std::uint8_t>(position.waste.size());
        dealt_.pass = static_cast<std::uint8_t>(position.pass);
    }

    State start() {
        State state = dealt_;
        settle(state, [](const Action&) {});
        return state;
    }

    bool won(const State& state) const { return !state.left && state.columns == decltype(state.columns){}; }

    // The order of the columns makes no difference to the game.
    Bits hash(const State& state) const {
        Bits sum = state.left * 64 + state.cursor;
        for (ColumnId id : state.columns) sum += scramble(id);
        return scramble(sum);
    }

    // The foundations hold whatever is nowhere else.
    bool same(const State& one, const State& other) const {
        return one.left == other.left && one.cursor == other.cursor &&
               std::ranges::is_permutation(one.columns, other.columns);
    }

    int cost(const State& state) const {
        int sum = kStockCost * count(state.left) + kEvenFoundationsCost * std::ranges::min(state.heights);
        if (position_.rules.is_last_pass(state.pass))
            sum += kLastWasteCost * count(state.left & (bit(state.cursor) - 1));
        Bits top_ranks = 0;
        bool any_empty = false;
        for (ColumnId id : state.columns) {
            sum += columns_[id].cost;
            if (id == kEmpty)
                any_empty = true;
            else
                top_ranks |= bit(columns_[id].rank);
        }
        return sum - kFirstEmptyGain * any_empty - kTopRankGain * count(top_ranks);
    }

    void play(State& state, std::uint16_t action) {
        move(state, Action::unpack(action));
        settle(state, [](const Action&) {});
    }

    template <class Visit>
    void for_each_action(const State& state, Visit visit) const {
        // For each rank, the columns that take it. One empty column is as good as another.
        std::array<unsigned, kRanks> takers{};
        unsigned space = 0;
        for (int at = width_ - 1; at >= 0; --at) {
            const Column& column = columns_[state.columns[at]];
            if (state.columns[at] == kEmpty)
                space = 1u << at;
            else if (column.rank != kAce)
                takers[column.rank - 1] |= 1u << at;
        }
        const auto to_each = [&](unsigned targets, int source, int detail, int pass = 0) {
            for (; targets; targets &= targets - 1)
                visit(Action{source, std::countr_zero(targets), detail, pass}.pack());
        };
        const auto up = [&](int face) { return takes(state, face) ? 1u << kFoundation : 0; };

        for (int at = 0; at < width_; ++at) {
            const Column* lead = &columns_[state.columns[at]];
            for (int size = 1, run = lead->run; size <= run; ++size, lead = &columns_[lead->rest])
                to_each(takers[lead->rank] | (lead->rest == kEmpty ? 0 : space) |
                            (size == 1 ? up(lead->face) : 0),
                        at, size);
        }
        Bits wanted = space ? state.left : 0, urgent = 0;
        for (int rank = 0; rank < kRanks; ++rank) wanted |= takers[rank] ? places_of_rank_[rank] : 0;
        for (int at = 0; at < kMaxFoundations; ++at) {
            const int height = state.heights[at], next = at / 2 * kRanks + height;
            if (height < kRanks) wanted |= places_of_face_[next];
            if (height < kRanks && is_safe(state, next)) urgent |= places_of_face_[next];
            if (height > 0 && !is_safe(state, next - 1)) to_each(takers[height - 1] | space, kFoundation, at);
        }
        for_each_play(position_.rules, state.left, state.cursor, state.pass, wanted, urgent,
                      [&](int place, int pass) {
                          const int face = face_of(talon_[place]);
                          to_each(up(face) | (is_safe(state, face) ? 0 : takers[rank_of(face)] | space),
                                  kTalon, place, pass);
                      });
    }

    Plan plan(const std::vector<std::uint16_t>& actions) {
        Plan steps;
        Board board(position_);
        State state = dealt_;
        const auto note = [&](const Action& action) {
            Step step{kNoCard, Step::up, kNoCard,
                      static_cast<std::uint8_t>(position_.rules.draws_alike() ? 0 : action.pass)};
            if (action.source == kTalon) {
                step.card = talon_[action.detail];
            } else if (action.source == kFoundation) {
                step.card =
                    board.foundation_top(action.detail / 2 * kRanks + state.heights[action.detail] - 1);
            } else {
                step.card = board.top(action.source);
                for (int size = 1; size < action.detail; ++size) step.card = board.below(step.card);
            }
            if (action.target != kFoundation) {
                step.parent = board.top(action.target);
                step.goal = step.parent == kNoCard ? Step::space : Step::build;
            }
            board.play(step);
            steps.push_back(step);
        };
        settle(state, note);
        for (std::uint16_t action : actions) {
            note(Action::unpack(action));
            move(state, Action::unpack(action));
            settle(state, note);
        }
        return steps;
    }

private:
    static bool takes(const State& state, int face) {
        const int first = face / kRanks * 2;
        return state.heights[first] == rank_of(face) || state.heights[first + 1] == rank_of(face);
    }

    static void raise(State& state, int face) {
        const int first = face / kRanks * 2;
        ++state.heights[state.heights[first] == rank_of(face) ? first : first + 1];
    }

    // A card is safe if both copies of its predecessor are up, and all cards two ranks below it.
    // Then it, its twin and every card of a lower rank can go up whenever it is free. A winning line
    // still wins if each of those goes up instead of making any other move, since only they could lie
    // on one another. So none comes down or is built, and one at the end of a column goes up at once.
    bool is_safe(const State& state, int face) const {
        const int rank = rank_of(face);
        if (state.heights[face / kRanks * 2 + 1] < rank) return false;
        return std::min({state.heights[1], state.heights[3], state.heights[5], state.heights[7]}) + 1 >= rank;
    }

    template <class Note>
    void settle(State& state, Note note) {
        for (int at = 0; at < width_; ++at) {
            if (state.columns[at] == kEmpty || !is_safe(state, columns_[state.columns[at]].face)) continue;
            const Action action{at, kFoundation, 1};
            note(action);
            move(state, action);
            at = -1;
        }
    }

    void move(State& state, const Action& action) {
        std::array<int, kRanks> faces{};
        int size = 1;
        if (action.source == kTalon) {
            faces[0] = face_of(talon_[action.detail]);
            state.left ^= bit(action.detail);
            state.cursor = static_cast<std::uint8_t>(action.detail);
            state.pass = static_cast<std::uint8_t>(action.pass);
        } else if (action.source == kFoundation) {
            const int second = action.detail | 1, height = state.heights[action.detail];
            faces[0] = action.detail / 2 * kRanks + height - 1;
            --state.heights[state.heights[second] == height ? second : action.detail];
        } else {
            ColumnId& source = state.columns[action.source];
            for (size = 0; size < action.detail; source = columns_[source].rest)
                faces[size++] = columns_[source].face;
        }
        if (action.target == kFoundation) return raise(state, faces[0]);
        ColumnId& target = state.columns[action.target];
        while (size) target = columns_.with(target, faces[--size]);
    }

    const Position& position_;
    const int width_;
    const Cards talon_;
    Columns columns_;
    State dealt_{};
    std::array<Bits, kRanks> places_of_rank_{};
    std::array<Bits, kFaces> places_of_face_{};
};

}  // namespace
}  // namespace solitaire::klondike_family::any_suit

auto solitaire::klondike_family::search_any_suit(const Position& position, Budget& budget) -> std::optional<Plan> {
    any_suit::Game game(position, budget);
    const auto actions = LayeredSearch(game, position.rules, budget).run();
    return actions ? std::optional(game.plan(*actions)) : std::nullopt;
}
