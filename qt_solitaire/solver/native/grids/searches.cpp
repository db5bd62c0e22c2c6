// A game has a `Board` of plain bytes, and these members:
// - start, list_moves and make, which follow rules/legality.py and rules/engine.py and leave nothing out;
// - left: how many cards are not yet where a win needs them;
// - cost: how far a board looks from a win, beside others of its `stage`;
// - hides_cards, and shows: whether a move brings cards that no player can foresee;
// - cost_of_showing: the cost of ending a plan with such a move.
#include "searches.hpp"

#include <cstring>
#include <limits>
#include <map>
#include <tuple>

#include "by_rank.hpp"
#include "gaps.hpp"
#include "jumps.hpp"
#include "threes.hpp"
#include "touching.hpp"

namespace solitaire::grids {
namespace {

constexpr int kNearMiss = kWin / 50, kNodesToFinish = 100'000;
constexpr std::size_t kMostPlans = 12;

// Best first within each stage. The stages take turns, so that no search is lost in one hopeless corner.
template <class Game>
class Search {
public:
    using Board = typename Game::Board;
    static_assert(std::has_unique_object_representations_v<Board>);

    Search(const Game& game, const Board& root, Budget& budget)
        : game_(game), budget_(budget), nodes_(budget), seen_(budget) {
        add({root, 0, kDraw, 0});
    }

    // `stops_at(node, move)` may keep a move from being made. Returns the node of a win, or else nothing.
    template <class StopsAt>
    std::optional<std::uint32_t> run(std::int64_t nodes, StopsAt stops_at) {
        if (!game_.left(board(0))) return 0;
        for (auto stage = stages_.begin(); nodes > 0 && !stages_.empty();) {
            const auto at = static_cast<std::uint32_t>(stage->second.pop());
            moves_.clear();
            game_.list_moves(board(at), moves_);
            for (Move move : moves_) {
                budget_.spend_node();
                --nodes;
                if (stops_at(at, move)) continue;
                Node next{board(at), at, move, nodes_[at].depth + 1};
                game_.make(next.board, move);
                if (add(next) && !game_.left(next.board)) return nodes_.size() - 1;
            }
            stage = stage->second.empty() ? stages_.erase(stage) : std::next(stage);
            if (stage == stages_.end()) stage = stages_.begin();
        }
        return std::nullopt;
    }

    std::optional<std::uint32_t> run(std::int64_t nodes) {
        return run(nodes, [](std::uint32_t, Move) { return false; });
    }

    const Board& board(std::uint32_t at) const { return nodes_[at].board; }
    int depth(std::uint32_t at) const { return nodes_[at].depth; }
    std::uint32_t size() const { return nodes_.size(); }

    Line line_to(std::uint32_t at) const {
        Line line;
        for (; at; at = nodes_[at].before) line.push_back(nodes_[at].move);
        std::ranges::reverse(line);
        return line;
    }

private:
    struct Node {
        Board board;
        std::uint32_t before;
        Move move;
        int depth;
    };

    struct Slot {
        std::uint32_t tag = 0, after = 0;  // One more than the index of its node.
        Bits hash() const { return tag; }
        bool used() const { return after; }
    };

    static std::uint32_t hash_of(const Board& board) {
        std::array<Bits, (sizeof(Board) + 7) / 8> words{};
        std::memcpy(words.data(), &board, sizeof board);
        Bits hash = 0;
        for (Bits word : words) hash = (hash ^ hash >> 29 ^ word) * 0x9E3779B97F4A7C15;
        return static_cast<std::uint32_t>(scramble(hash));
    }

    // False if its board has been met before.
    bool add(const Node& node) {
        const std::uint32_t tag = hash_of(node.board);
        Slot& slot = seen_.find(tag, [&](const Slot& other) {
            return other.tag == tag && !std::memcmp(&board(other.after - 1), &node.board, sizeof(Board));
        });
        if (slot.used()) return false;
        const std::uint32_t at = nodes_.add(node);
        seen_.store(slot, {tag, at + 1});
        const auto rank = static_cast<Bits>((1 << 30) - game_.cost(node.board) - node.depth);
        stages_.try_emplace(game_.stage(node.board), budget_).first->second.push(rank << 32 | at);
        return true;
    }

    const Game& game_;
    Budget& budget_;
    Arena<Node> nodes_;
    HashTable<Slot> seen_;
    std::map<int, Heap> stages_;
    Line moves_;
};

// For each first move, the best way to show a card; the best first. `game` must know no unseen card.
template <class Game>
std::vector<Line> plans(const Game& game, const typename Game::Board& root, int nodes, Budget& budget) {
    Search search(game, root, budget);
    std::vector<std::tuple<int, std::uint32_t, std::uint8_t, std::uint8_t, std::uint8_t>> ends;
    const auto win = search.run(nodes, [&](std::uint32_t at, Move move) {
        if (!game.shows(search.board(at), move)) return false;
        const int cost = 8 * game.cost_of_showing(search.board(at), move) + search.depth(at);
        ends.emplace_back(cost, at, move.source, move.target, move.size);
        return true;
    });
    if (win) return {search.line_to(*win)};
    std::ranges::sort(ends);
    std::vector<Line> found;
    for (const auto& [cost, at, source, target, size] :
         std::span(ends).first(std::min(ends.size(), 8 * kMostPlans))) {
        Line line = search.line_to(at);
        line.push_back({source, target, size});
        if (std::ranges::none_of(found, [&](const Line& other) { return other[0] == line[0]; }))
            found.push_back(line);
    }
    if (!found.empty()) return found;
    std::uint32_t best = 0;
    for (std::uint32_t at = 0; at < search.size(); ++at)
        if (game.left(search.board(at)) < game.left(search.board(best))) best = at;
    if (best) found.push_back(search.line_to(best));
    return found;
}

template <class Game>
int outcome(const Game& game, const Game& blind, typename Game::Board board, int nodes, int solver_nodes,
            Budget& budget) {
    while (game.hides_cards(board)) {
        const std::vector<Line> found = plans(blind, board, nodes, budget);
        if (found.empty()) break;
        for (Move move : found[0]) game.make(board, move);
        if (!game.left(board)) return kWin;
    }
    Search search(game, board, budget);
    if (search.run(solver_nodes)) return kWin;
    int fewest = game.left(board);
    for (std::uint32_t at = 0; at < search.size(); ++at)
        fewest = std::min(fewest, game.left(search.board(at)));
    return kNearMiss * 8 / (8 + fewest);
}

template <class Visit>
void for_each_unseen(Layout& layout, Visit visit) {
    for (int place = 0; place < layout.size(); ++place)
        for (int depth = 0; depth < layout.hidden[place]; ++depth) visit(layout.places[place][depth]);
    for (Card& card : layout.stock) visit(card);
}

// Gives the unseen faces, and leaves no trace of where they lay.
Cards blindfold(Layout& layout) {
    Cards unseen;
    for_each_unseen(layout, [&](Card& card) { unseen.push_back(std::exchange(card, kUnseen)); });
    layout.salt = 1;
    return unseen;
}

template <class Use>
auto with_game(const Layout& layout, Use use) {
    switch (layout.play) {
        case Play::touching:
            return use(Touching(layout));
        case Play::jumps:
            return use(Jumps(layout));
        case Play::gaps:
            return use(Gaps(layout));
        case Play::threes:
            return use(Threes(layout));
        default:
            return use(ByRank(layout));
    }
}

}  // namespace

void validate(const Layout& layout) {
    const int size = layout.size(), across = layout.across, bottom = Threes::kBuiltRows * across;
    require(size <= kMaxPlaces && layout.hidden.size() == layout.places.size() && across > 0 &&
                size % across == 0,
            "the number of places is wrong");
    require(layout.play != Play::gaps || size == kMaxPlaces, "the number of places is wrong");
    require(layout.play != Play::by_rank || size == kRanks, "the number of places is wrong");
    require(layout.play != Play::threes || (across <= Threes::kMostAcross && size == bottom + across),
            "the number of places is wrong");
    require(layout.redeals_left >= 0 && layout.redeals_left < 100 && layout.pass >= 0,
            "the game has no such pass");
    std::size_t cards = layout.stock.size();
    for (int place = 0; place < size; ++place) {
        const int held = static_cast<int>(layout.places[place].size());
        const int to_come = (static_cast<int>(layout.stock.size()) + across - 1) / across;
        const int most = layout.play == Play::by_rank  ? held
                         : layout.play != Play::threes ? 1
                         : place < bottom              ? 4
                                                       : Threes::kDeepest - to_come;
        require(held <= most, "a place holds too many cards");
        require(layout.hidden[place] <= (layout.play == Play::by_rank ? held : 0),
                "a card cannot be face down");
        cards += layout.places[place].size();
    }
    require(cards <= 4 * kFaces, "there are too many cards");
}

std::optional<Line> solve(const Layout& layout, Budget& budget) {
    return with_game(layout, [&](const auto& game) {
        Search search(game, game.start(), budget);
        const auto win = search.run(std::numeric_limits<std::int64_t>::max());
        return win ? std::optional(search.line_to(*win)) : std::nullopt;
    });
}

std::vector<Line> candidates(const Layout& layout, int nodes, Budget& budget) {
    Layout blind = layout;
    blindfold(blind);
    return with_game(blind, [&](const auto& game) {
        const auto start = game.start();
        if (!game.left(start)) return std::vector<Line>{};
        return plans(game, start, game.hides_cards(start) ? nodes : kNodesToFinish, budget);
    });
}

Outcomes roll_out(const Layout& layout, Move move, int nodes, int solver_nodes, Samples samples,
                  Budget& budget) {
    Layout blind = layout, sample = layout;
    const Cards unseen = blindfold(blind);
    return with_game(blind, [&]<class Game>(const Game& blind_game) {
        Line legal;
        blind_game.list_moves(blind_game.start(), legal);
        require(std::ranges::find(legal, move) != legal.end(), "the move is not legal");
        Outcomes outcomes;
        for (int number = samples.first; number < samples.end; ++number) {
            const Cards faces = sample_of(unseen, number);
            for_each_unseen(sample, [next = faces.begin()](Card& card) mutable { card = *next++; });
            sample.salt = static_cast<Bits>(number) + 2;
            const Game game(sample);
            auto board = game.start();
            game.make(board, move);
            outcomes.push_back(
                static_cast<std::uint16_t>(outcome(game, blind_game, board, nodes, solver_nodes, budget)));
        }
        return outcomes;
    });
}

}  // namespace solitaire::grids
