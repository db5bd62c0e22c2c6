// A card covers one of its suit or rank to its left, and the line closes up.
#pragma once

#include "layout.hpp"

namespace solitaire::grids {

class Jumps {
public:
    struct Board {
        std::array<Card, kMaxPlaces> line;
        std::uint8_t size;
    };

    explicit Jumps(const Layout& layout) : layout_(layout) {
        for (int one = 0; one < kFaces; ++one)
            for (int other = 0; other < kFaces; ++other)
                if (rank_of(one) == rank_of(other) || suit_of(one) == suit_of(other)) kin_[one] |= bit(other);
    }

    Board start() const {
        Board board{};
        for (const Cards& place : layout_.places)
            if (!place.empty()) board.line[board.size++] = place.back();
        return board;
    }

    void list_moves(const Board& board, Line& moves) const {
        for (int far : layout_.jumps)
            for (int from = far; from < board.size; ++from)
                if (match(board, from, from - far)) moves.push_back(move_of(from, from - far));
    }

    void make(Board& board, Move move) const {
        board.line[move.target] = board.line[move.source];
        std::shift_left(board.line.begin() + move.source, board.line.begin() + board.size, 1);
        board.line[--board.size] = 0;
    }

    int left(const Board& board) const { return std::max(0, board.size - 1); }
    int stage(const Board& board) const { return board.size; }
    bool hides_cards(const Board&) const { return false; }
    bool shows(const Board&, Move) const { return false; }
    int cost_of_showing(const Board&, Move) const { return 0; }

    // A line is won from its end, by cards that are kin to those before them. Few suits and ranks help too.
    int cost(const Board& board) const {
        std::array<int, kSuits> suits{};
        std::array<int, kRanks> ranks{};
        int gain = 0;
        for (int place = 0; place < board.size; ++place) {
            const Card face = board.line[place];
            const int lateness = 4 + 16 * place / board.size;
            gain += 4 * suits[suit_of(face)]++ + lateness * ranks[rank_of(face)]++;
            for (int far = 1; far <= std::min(place, 4); ++far)
                gain += match(board, place, place - far) * lateness / (far % 2 ? 2 : 4);
        }
        return 1000 * board.size - gain;
    }

private:
    bool match(const Board& board, int one, int other) const {
        return kin_[board.line[one]] >> board.line[other] & 1;
    }

    const Layout& layout_;
    std::array<Bits, kFaces> kin_{};
};

}  // namespace solitaire::grids
