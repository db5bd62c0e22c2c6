// The one face-up card goes to the foundation of its rank, and the pile with that number turns up the next.
#pragma once

#include <numeric>

#include "layout.hpp"

namespace solitaire::grids {

class ByRank {
public:
    struct Board {
        std::array<std::uint8_t, kRanks> sizes;
        Card face, pile;  // Of the face-up card.
    };

    explicit ByRank(const Layout& layout) : layout_(layout) {}

    Board start() const {
        Board board{{}, kEmpty, 0};
        for (Card pile = 0; pile < kRanks; ++pile) {
            board.sizes[pile] = static_cast<std::uint8_t>(layout_.places[pile].size());
            if (layout_.hidden[pile] < board.sizes[pile]) turn_up(board, pile);
        }
        return board;
    }

    void list_moves(const Board& board, Line& moves) const {
        if (board.face < kFaces) moves.push_back(move_of(board.pile, kFirstFoundation + rank_of(board.face)));
    }

    void make(Board& board, Move) const {
        --board.sizes[board.pile];
        turn_up(board, static_cast<Card>(rank_of(board.face)));
    }

    int left(const Board& board) const { return std::accumulate(board.sizes.begin(), board.sizes.end(), 0); }
    int stage(const Board&) const { return 0; }
    int cost(const Board& board) const { return left(board); }
    int cost_of_showing(const Board& board, Move) const { return left(board); }
    bool hides_cards(const Board& board) const { return left(board) > (board.face != kEmpty); }

    bool shows(Board board, Move move) const {
        make(board, move);
        return board.face != kEmpty;
    }

private:
    void turn_up(Board& board, Card pile) const {
        board.pile = pile;
        board.face = board.sizes[pile] ? layout_.places[pile][board.sizes[pile] - 1] : kEmpty;
    }

    const Layout& layout_;
};

}  // namespace solitaire::grids
