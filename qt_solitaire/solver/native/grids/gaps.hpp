// Cards move into gaps until each row is a suit from its two.
#pragma once

#include "../reshuffle.hpp"
#include "layout.hpp"

namespace solitaire::grids {

class Gaps {
public:
    struct Board {
        std::array<Card, kMaxPlaces> faces;
        std::uint8_t redeals;  // Since the start.
    };

    explicit Gaps(const Layout& layout) : layout_(layout) {}

    Board start() const {
        Board board{};
        for (int place = 0; place < kMaxPlaces; ++place) board.faces[place] = layout_.top(place);
        return board;
    }

    void list_moves(const Board& board, Line& moves) const {
        for (int gap = 0; gap < kMaxPlaces; ++gap) {
            if (board.faces[gap] != kEmpty || is_dead(board, gap)) continue;
            for (int from = 0; from < kMaxPlaces; ++from)
                if (follows(board, gap, board.faces[from])) moves.push_back(move_of(from, gap));
        }
        if (hides_cards(board)) moves.push_back(kRedeal);
    }

    void make(Board& board, Move move) const {
        if (move != kRedeal) return std::swap(board.faces[move.source], board.faces[move.target]);
        std::array<Card, kMaxPlaces> loose{};
        std::size_t found = 0;
        for (int row = 0; row < kMaxPlaces; row += kRanks)
            for (int place = row + placed(board, row); place < row + kRanks; ++place)
                if (board.faces[place] != kEmpty) loose[found++] = board.faces[place];
        reshuffle(std::span(loose).first(found), layout_.pass + board.redeals++, layout_.salt);
        found = 0;
        for (int row = 0; row < kMaxPlaces; row += kRanks)
            for (int gap = row + placed(board, row), place = gap; place < row + kRanks; ++place)
                board.faces[place] = place == gap ? kEmpty : loose[found++];
    }

    int left(const Board& board) const {
        int cards = kMaxPlaces - kSuits;
        for (int row = 0; row < kMaxPlaces; row += kRanks) cards -= placed(board, row);
        return cards;
    }

    int stage(const Board& board) const { return board.redeals; }
    bool hides_cards(const Board& board) const { return board.redeals < layout_.redeals_left; }
    bool shows(const Board&, Move move) const { return move == kRedeal; }
    int cost_of_showing(const Board& board, Move) const { return 40 * left(board); }

    int cost(const Board& board) const {
        int cost = 4 * left(board);
        for (int place = 0; place < kMaxPlaces; ++place) {
            const Card face = board.faces[place];
            if (face == kEmpty) {
                cost += 16 * is_dead(board, place);
                continue;
            }
            // A king that is far from the right end makes dead gaps.
            const int way_to_go = std::abs(place % kRanks + 1 - rank_of(face));
            cost += 8 * !follows(board, place, face) + way_to_go * (rank_of(face) == kKing ? 8 : 2);
        }
        return cost;
    }

private:
    static bool is_dead(const Board& board, int gap) {
        return gap % kRanks && (board.faces[gap - 1] == kEmpty || rank_of(board.faces[gap - 1]) == kKing);
    }

    // Whether the place would take the face, if it were a gap.
    static bool follows(const Board& board, int place, Card face) {
        if (face == kEmpty || is_dead(board, place)) return false;
        return place % kRanks ? face == board.faces[place - 1] + 1 : rank_of(face) == kAce + 1;
    }

    static int placed(const Board& board, int row) {
        int cards = 0;
        while (cards < kKing && follows(board, row + cards, board.faces[row + cards])) ++cards;
        return cards;
    }

    const Layout& layout_;
};

}  // namespace solitaire::grids
