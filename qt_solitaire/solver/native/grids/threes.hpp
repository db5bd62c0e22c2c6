// Three rows are built by threes, and the stock deals onto a fourth.
#pragma once

#include <utility>

#include "layout.hpp"

namespace solitaire::grids {

class Threes {
public:
    static constexpr int kMostAcross = 12, kBuiltRows = 3, kDeepest = 20;

    // A pile of the upper rows is one stray card or a sequence, so its top card and its size say it all.
    struct Board {
        std::array<Card, (kBuiltRows + 1) * kMostAcross> tops, sizes;
        std::array<std::array<Card, kDeepest>, kMostAcross> beneath;  // In the bottom row.
        std::uint8_t drawn;
    };

    explicit Threes(const Layout& layout) : layout_(layout), bottom_(kBuiltRows * layout.across) {}

    Board start() const {
        Board board{};
        board.tops.fill(kEmpty);
        for (int place = 0; place < layout_.size(); ++place)
            for (Card face : layout_.places[place]) put(board, place, face);
        return board;
    }

    void list_moves(const Board& board, Line& moves) const {
        Bits wanted = 0;
        for (int place = 0; place < layout_.size(); ++place) wanted |= takes(board, place);
        for (int from = 0; from < layout_.size(); ++from) {
            const Card face = board.tops[from];
            if (face < kFaces && rank_of(face) == kAce) moves.push_back(move_of(from, kFirstFoundation));
            for (int to = 0; wanted >> face & 1 && to < layout_.size(); ++to)
                if (takes(board, to) >> face & 1) moves.push_back(move_of(from, to));
        }
        if (hides_cards(board)) moves.push_back(kDraw);
    }

    void make(Board& board, Move move) const {
        if (move == kDraw) {
            for (int place = bottom_; place < layout_.size(); ++place) deal_onto(board, place);
            return;
        }
        if (move.target != kFirstFoundation) put(board, move.target, board.tops[move.source]);
        Card& top = board.tops[move.source];
        const int size = --board.sizes[move.source];
        if (!size)
            top = kEmpty;
        else
            top = move.source < bottom_ ? top - 3
                                        : std::exchange(board.beneath[move.source - bottom_][size - 1], 0);
        if (!size && move.source >= bottom_) deal_onto(board, move.source);
    }

    int left(const Board& board) const {
        int cards = static_cast<int>(layout_.stock.size()) - board.drawn;
        for (int place = 0; place < layout_.size(); ++place)
            cards += is_placed(board, place) ? 0 : board.sizes[place];
        return cards;
    }

    int stage(const Board& board) const { return board.drawn; }
    bool hides_cards(const Board& board) const { return board.drawn < layout_.stock.size(); }

    bool shows(const Board& board, Move move) const {
        return hides_cards(board) &&
               (move == kDraw || (move.source >= bottom_ && board.sizes[move.source] == 1));
    }

    // A row can wait while there is any other way on.
    int cost_of_showing(Board board, Move move) const {
        if (move != kDraw) make(board, move);
        return cost(board) + (move == kDraw) * 60;
    }

    // Open places are good. Strays are bad, and so are buried cards that are needed early.
    int cost(const Board& board) const {
        int cost = 20 * left(board);
        for (int place = 0; place < bottom_; ++place)
            cost += !board.sizes[place] ? -12 : is_placed(board, place) ? 0 : 20;
        for (int place = bottom_; place < layout_.size(); ++place) {
            cost -= 8 * !board.sizes[place];
            for (int depth = 0; depth + 1 < board.sizes[place]; ++depth) {
                const int rank = rank_of(board.beneath[place - bottom_][depth]);
                cost += 8 + (board.sizes[place] - 1 - depth) * (rank == kAce ? 0 : 3 - (rank - 1) / 3) * 4;
            }
        }
        return cost;
    }

private:
    bool is_placed(const Board& board, int place) const {
        const int first = rank_of(board.tops[place]) - 3 * (board.sizes[place] - 1);
        return place < bottom_ && board.sizes[place] && first == 1 + place / layout_.across;
    }

    Bits takes(const Board& board, int place) const {
        constexpr Bits kAces = bit(0) | bit(kRanks) | bit(2 * kRanks) | bit(3 * kRanks);
        if (!board.sizes[place])
            return place < bottom_ ? kAces << (1 + place / layout_.across) : bit(kFaces) - 1;
        return is_placed(board, place) && board.sizes[place] < 4 ? bit(board.tops[place] + 3) : 0;
    }

    void put(Board& board, int place, Card face) const {
        if (place >= bottom_ && board.sizes[place])
            board.beneath[place - bottom_][board.sizes[place] - 1] = board.tops[place];
        board.tops[place] = face;
        ++board.sizes[place];
    }

    void deal_onto(Board& board, int place) const {
        if (hides_cards(board)) put(board, place, layout_.stock[board.drawn++]);
    }

    const Layout& layout_;
    int bottom_;  // The first place of the bottom row.
};

}  // namespace solitaire::grids
