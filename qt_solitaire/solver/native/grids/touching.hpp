// Pairs leave where they touch, and a draw closes the gaps and fills the end.
#pragma once

#include "layout.hpp"

namespace solitaire::grids {

class Touching {
public:
    struct Board {
        std::array<Card, kMaxPlaces> ranks;  // Suits play no part.
        std::uint8_t drawn, left;
    };

    explicit Touching(const Layout& layout) : layout_(layout) {}

    Board start() const {
        Board board{};
        for (int place = 0; place < layout_.size(); ++place) board.ranks[place] = rank(layout_.top(place));
        board.left = static_cast<std::uint8_t>(on_grid(board) + layout_.stock.size());
        return board;
    }

    void list_moves(const Board& board, Line& moves) const {
        for_each_pair(board, [&](int one, int other) { moves.push_back(move_of(one, other, 0)); });
        for (int place = 0; layout_.pair_sum == kRanks && place < layout_.size(); ++place)
            if (board.ranks[place] == kKing) moves.push_back(move_of(place, kFirstFoundation));
        const auto needed = board.ranks.begin() + std::min<int>(board.left, layout_.size());
        if (std::find(board.ranks.begin(), needed, kEmpty) != needed) moves.push_back(kDraw);
    }

    void make(Board& board, Move move) const {
        const auto end = board.ranks.begin() + layout_.size();
        if (move == kDraw) {
            for (auto place = std::remove(board.ranks.begin(), end, kEmpty); place != end; ++place)
                *place = hides_cards(board) ? rank(layout_.stock[board.drawn++]) : kEmpty;
            return;
        }
        board.ranks[move.source] = kEmpty;
        if (!move.size) board.ranks[move.target] = kEmpty;
        board.left = static_cast<std::uint8_t>(board.left - (move.size ? 1 : 2));
    }

    int left(const Board& board) const { return board.left; }
    int stage(const Board& board) const { return board.left; }
    bool hides_cards(const Board& board) const { return board.drawn < layout_.stock.size(); }
    bool shows(const Board& board, Move move) const { return move == kDraw && hides_cards(board); }

    int cost(const Board& board) const {
        int pairs = 0;
        for_each_pair(board, [&](int, int) { ++pairs; });
        return 8 * board.left - 6 * pairs;
    }

    int cost_of_showing(Board board, Move move) const {
        make(board, move);
        return cost(board);
    }

private:
    static Card rank(Card face) { return face < kFaces ? static_cast<Card>(rank_of(face)) : face; }

    std::size_t on_grid(const Board& board) const {
        return layout_.places.size() -
               std::count(board.ranks.begin(), board.ranks.begin() + layout_.size(), kEmpty);
    }

    template <class Visit>
    void for_each_pair(const Board& board, Visit visit) const {
        const int across = layout_.across;
        for (int place = 0, column = 0; place < layout_.size(); ++place, column = (column + 1) % across) {
            const int one = board.ranks[place], partner = layout_.pair_sum ? layout_.pair_sum - 2 - one : one;
            const auto look_at = [&](int other) {
                if (other < layout_.size() && board.ranks[other] == partner) visit(place, other);
            };
            if (one >= kRanks) continue;
            if (column + 1 < across) look_at(place + 1);
            if (column > 0) look_at(place + across - 1);
            look_at(place + across);
            if (column + 1 < across) look_at(place + across + 1);
        }
    }

    const Layout& layout_;
};

}  // namespace solitaire::grids
