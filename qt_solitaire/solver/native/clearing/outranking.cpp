// A card that could be removed may be worth keeping, to remove a lower one later. So there are very many
// positions, which differ in buried cards that never come out again. The search therefore notes how deep it
// looked into each column. When it fails, so does every position that is the same down to there: no move
// can tell the two apart before it has uncovered a deeper card, and a win is seen only by looking at all.
// A forced removal does depend on unseen cards, but keeping that card would have uncovered no more.
#include "failures.hpp"
#include "searches.hpp"

namespace solitaire::clearing {
namespace {

constexpr std::size_t kUsualTurn = 32;

class OutrankingSearch {
public:
    OutrankingSearch(const State& start, Budget& budget)
        : start_(start),
          budget_(budget),
          ranking_(start),
          patterns_(ranking_, budget),
          visits_(budget),
          seen_in_turn_(budget) {
        seen_in_turn_.add({});  // Turns count from 1.
    }

    std::optional<Line> run() {
        Columns columns;
        for (int column = 0; column < kColumns; ++column)
            columns[column] =
                (bit(start_.starts[column + 1]) - bit(start_.starts[column])) << 1 | bit(kFloor);
        Depths seen;
        if (!wins(columns, start_.starts[kTalon] + 1, seen)) return std::nullopt;
        return Line(backwards_.rbegin(), backwards_.rend());
    }

private:
    // A position between two rows.
    struct Node {
        Columns columns;
        std::size_t before;
        Move move;
    };

    struct Turn {
        std::uint32_t number;
        int next_card;
        Depths& seen;
        std::vector<Node> nodes;

        void note(const Depths& deeper) {
            for (int column = 0; column < kColumns; ++column)
                seen[column] = std::min(seen[column], deeper[column]);
        }
    };

    bool wins(const Columns& columns, int next_card, Depths& seen) {
        if (patterns_.recall(columns, next_card, seen)) return false;
        seen.fill(ranking_.end);
        Turn turn{seen_in_turn_.add(seen), next_card, seen, {}};
        turn.nodes.reserve(kUsualTurn);
        add(turn, {columns, 0, kDraw});
        std::vector<std::pair<int, std::size_t>> ready_to_deal;
        for (std::size_t at = 0; at < turn.nodes.size(); ++at) {
            const Columns now = turn.nodes[at].columns;
            if (look_for_win(now, next_card, seen)) return won_at(turn, at);
            if (add_moves(turn, at) && next_card < ranking_.end) ready_to_deal.push_back({cost(now), at});
        }
        std::ranges::sort(ready_to_deal);
        for (const auto& [_, at] : ready_to_deal) {
            Columns dealt = turn.nodes[at].columns;
            int card = next_card;
            for (int column = 0; column < kColumns && card < ranking_.end; ++column)
                dealt[column] |= bit(card++);
            Depths deeper;
            if (wins(dealt, card, deeper)) {
                backwards_.push_back(kDraw);
                return won_at(turn, at);
            }
            turn.note(deeper);
        }
        seen_in_turn_[turn.number] = seen;
        patterns_.add(columns, next_card, seen);
        return false;
    }

    // Another turn that met the position came before the same row, so it has ended, and in failure.
    void add(Turn& turn, const Node& node) {
        budget_.spend_node();
        if (const std::uint32_t earlier = visits_.meet(node.columns, turn.next_card, turn.number))
            turn.note(seen_in_turn_[earlier]);
        else
            turn.nodes.push_back(node);
    }

    static Bits tops_of(const Columns& columns) {
        Bits tops = 0;
        for (Bits column : columns) tops |= std::bit_floor(column);
        return tops;
    }

    // Looks at the top cards. If they and the stock are all aces, it looks beneath the aces.
    bool look_for_win(const Columns& columns, int next_card, Depths& seen) const {
        const bool may_be_won =
            !((ranking_.stock(next_card) | tops_of(columns)) & ~ranking_.aces & ~bit(kFloor));
        bool only_aces = may_be_won;
        for (int column = 0; column < kColumns; ++column) {
            const int top = top_of(columns[column] & ~(may_be_won ? ranking_.aces : 0));
            seen[column] = std::min(seen[column], top);
            only_aces &= top == kFloor;
        }
        return only_aces;
    }

    // False if a removal is forced. A card is only in the way if no lower one of its suit is left. Nor is it
    // needed after the last row, for then a higher one of its suit stays free for good.
    bool add_moves(Turn& turn, std::size_t at) {
        const Columns columns = turn.nodes[at].columns;
        const int next_card = turn.next_card;
        const auto add_move = [&](int source, int target) {
            Columns next = columns;
            const Bits card = std::bit_floor(columns[source]);
            next[source] ^= card;
            if (target < kColumns) next[target] |= card;
            add(turn, {next, at, move_of(source, target)});
        };
        Bits left = ranking_.stock(next_card), removable = 0;
        for (Bits column : columns) left |= column;
        for (int column = 0; column < kColumns; ++column) {
            const int top = top_of(columns[column]);
            if (!(ranking_.higher[top] & tops_of(columns))) continue;
            removable |= bit(column);
            if (next_card < ranking_.end && ranking_.lower[top] & left) continue;
            add_move(column, kFirstFoundation);
            return false;
        }
        for_each_bit(removable, [&](int column) { add_move(column, kFirstFoundation); });
        for (int target = 0; target < kColumns; ++target)
            for (int column = 0; column < kColumns && columns[target] == bit(kFloor); ++column)
                if (columns[column] != bit(kFloor)) add_move(column, target);
        return true;
    }

    // Only orders the search: few cards, and fewest of all beneath an ace.
    int cost(const Columns& columns) const {
        int sum = 0;
        for (Bits column : columns) {
            sum += count(column);
            for_each_bit(column & ranking_.aces,
                         [&](int ace) { sum += 3 * (count(column & (bit(ace) - 1)) > 1); });
        }
        return sum;
    }

    bool won_at(const Turn& turn, std::size_t at) {
        for (; at; at = turn.nodes[at].before) backwards_.push_back(turn.nodes[at].move);
        return true;
    }

    const State& start_;
    Budget& budget_;
    const Ranking ranking_;
    Patterns patterns_;
    Visits visits_;
    Arena<Depths> seen_in_turn_;
    Line backwards_;
};

}  // namespace

bool is_outranking_game(const Rules& rules, const State& start) {
    FacesByTop only_when_empty{};
    only_when_empty[kNoFace] = kEveryFace;
    return rules.collects == Collects::outranked && rules.goal == Goal::only_aces_left &&
           rules.columns == kColumns && rules.column_takes == only_when_empty && rules.covers.empty() &&
           rules.lifts_with == FacesByTop{} && rules.pack == Cards{0, 1, 2, 3} && rules.cells == 0 &&
           rules.deals == Deals::row && !rules.stock_plays && !start.size(kReserve) &&
           rules.sides_end == kColumns && !start.drawn;
}

std::optional<Line> search_outranking(const State& start, Budget& budget) {
    return OutrankingSearch(start, budget).run();
}

}  // namespace solitaire::clearing
