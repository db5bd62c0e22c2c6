// The game as it is really played. The searches leave out draws and sideways moves; the board puts
// them back, so it turns a search's plan into a line, and tries out shorter plans.
#pragma once

#include <array>
#include <span>

#include "game.hpp"

namespace solitaire::klondike_family {

constexpr Card kNoCard = 255;

struct Step {
    enum Goal : std::uint8_t {
        up,     // To a foundation.
        build,  // Onto a card of a column; failing that, to an empty column.
        space,  // To an empty column.
    };
    Card card;
    Goal goal;
    std::uint8_t pass = 0;  // A card of the stock is not played before this pass.
};

using Plan = std::vector<Step>;
using Line = std::vector<Move>;

class Board {
public:
    explicit Board(const Position& position);

    // Makes the step, with the draws and the sideways moves that it needs, and adds them to `line`.
    // A step that is already achieved costs nothing. After a failure the board is of no further use.
    bool play(const Step& step, Line* line = nullptr);

    // Makes a legal move.
    void make(const Move& move);

    // Whether the step's goal has room for its card, without any other move.
    bool has_room_for(const Step& step) const { return target_of(step) >= 0; }

    // Whether draws, and a redeal if need be, turn the one stock card before the other.
    bool comes_before(Card card, Card other) const { return turns_to(card) < turns_to(other); }

    int actions() const { return actions_; }
    int pass() const { return pass_; }
    std::span<const Card> talon() const { return {talon_.data(), static_cast<std::size_t>(talon_size_)}; }
    int waste_size() const { return waste_size_; }
    bool is_face_down(Card card) const { return card != kNoCard && face_down_ & bit(face_of(card)); }
    bool in_talon(Card card) const { return pile_[card] == kStock; }
    bool is_covered(Card card) const { return pile_[card] < kFirstFoundation && top_[pile_[card]] != card; }
    Card top(int pile) const { return top_[pile]; }
    Card foundation_top(int face) const;
    Card below(Card card) const { return below_[card]; }

    // Whether the card is face up in a column, and on a card that it builds on or on nothing.
    bool is_loose(Card card) const;

    // Whether the card is in a column, and may move with the cards on it.
    bool can_lift(Card card) const;

    // Equal for boards that look the same.
    Bits fingerprint() const;

private:
    int target_of(const Step& step) const;
    int column_taking(Card card) const;
    int turns_to(Card card) const;
    int empty_column() const;
    bool is_achieved(const Step& step) const;
    Move turn_stock();
    void play_waste(int target);
    bool draw_to(const Step& step, Line* line);
    int make_room(const Step& step, Line* line);
    bool uncover(Card card, Line* line);
    bool shift(Card card, int target, Line* line);
    void record(const Move& move, Line* line);

    const Rules* rules_;
    int columns_, foundations_, talon_size_, waste_size_, pass_, actions_ = 0;
    Bits face_down_ = 0;  // Only a game of one deck has such cards.
    std::array<Card, kStock> top_;
    std::array<Card, kMaxCards> below_;
    std::array<std::uint8_t, kMaxCards> pile_;
    std::array<Card, kMaxStock> talon_;
};

}  // namespace solitaire::klondike_family
