#include "board.hpp"

#include "../storage.hpp"

namespace solitaire::klondike_family {

Board::Board(const Position& position)
    : rules_(&position.rules),
      columns_(static_cast<int>(position.columns.size())),
      foundations_(static_cast<int>(position.foundations.size())),
      talon_size_(static_cast<int>(position.stock.size() + position.waste.size())),
      waste_size_(static_cast<int>(position.waste.size())),
      pass_(position.pass) {
    top_.fill(kNoCard);
    below_.fill(kNoCard);
    pile_.fill(kStock);
    talon_.fill(kNoCard);
    const auto lay = [&](const Cards& cards, int pile) {
        for (Card card : cards) {
            below_[card] = top_[pile];
            top_[pile] = card;
            pile_[card] = static_cast<std::uint8_t>(pile);
        }
    };
    for (int column = 0; column < columns_; ++column) {
        lay(position.columns[column], column);
        for (int at = 0; at < position.hidden[column]; ++at) face_down_ |= bit(position.columns[column][at]);
    }
    for (int at = 0; at < foundations_; ++at) lay(position.foundations[at], kFirstFoundation + at);
    std::ranges::copy(position.talon(), talon_.begin());
}

bool Board::play(const Step& step, Line* line) {
    const Card card = step.card;
    if (is_achieved(step)) return true;
    if (face_down_ & bit(face_of(card))) return false;
    const int source = pile_[card];
    if (source >= kFirstFoundation && source != kStock && top_[source] != card) return false;
    if (step.goal == Step::up && is_covered(card) && !uncover(card, line)) return false;
    const int target = make_room(step, line);
    if (target < 0) return false;
    if (source != kStock) return shift(card, target, line);
    if (!draw_to(step, line)) return false;
    play_waste(target);
    record({kWaste, target, 1}, line);
    return true;
}

void Board::make(const Move& move) {
    if (move.source == kStock || move.target == kStock) {
        turn_stock();
    } else if (move.source == kWaste) {
        play_waste(move.target);
    } else {
        Card lead = top_[move.source];
        for (int size = 1; size < move.size; ++size) lead = below_[lead];
        shift(lead, move.target, nullptr);
    }
}

Card Board::foundation_top(int face) const {
    for (int pile = kFirstFoundation; pile < kStock; ++pile)
        if (top_[pile] != kNoCard && face_of(top_[pile]) == face) return top_[pile];
    return kNoCard;
}

bool Board::is_loose(Card card) const {
    if (pile_[card] >= kFirstFoundation || face_down_ & bit(face_of(card))) return false;
    const Card parent = below_[card];
    if (parent == kNoCard) return !rules_->kings_only() || rank_of(card) == kKing;
    return !(face_down_ & bit(face_of(parent))) && rules_->builds_on(card, parent);
}

bool Board::can_lift(Card card) const {
    if (pile_[card] >= kFirstFoundation) return false;
    for (Card above = top_[pile_[card]]; above != card; above = below_[above])
        if (rules_->groups_in_suit() && !follows_in_suit(above, below_[above])) return false;
    return true;
}

bool Board::is_achieved(const Step& step) const {
    const int pile = pile_[step.card];
    if (pile >= kFirstFoundation) return step.goal == Step::up && pile != kStock;
    if (step.goal == Step::up) return false;
    if (step.goal == Step::space) return below_[step.card] == kNoCard;
    return is_loose(step.card);
}

int Board::target_of(const Step& step) const {
    const Card card = step.card;
    if (step.goal == Step::up) {
        for (int pile = kFirstFoundation; pile < kFirstFoundation + foundations_; ++pile)
            if (top_[pile] == kNoCard ? rank_of(card) == kAce : follows_in_suit(top_[pile], card))
                return pile;
        return -1;
    }
    if (step.goal == Step::build) {
        if (const int column = column_taking(card); column >= 0) return column;
    }
    return !rules_->kings_only() || rank_of(card) == kKing ? empty_column() : -1;
}

int Board::column_taking(Card card) const {
    for (int column = 0; column < columns_; ++column)
        if (top_[column] != kNoCard && rules_->builds_on(card, top_[column])) return column;
    return -1;
}

int Board::empty_column() const {
    for (int column = 0; column < columns_; ++column)
        if (top_[column] == kNoCard) return column;
    return -1;
}

int Board::turns_to(Card card) const {
    const int ahead = static_cast<int>(std::ranges::find(talon_, card) - talon_.begin()) + 1 - waste_size_;
    return ahead < 0 ? ahead + talon_size_ : ahead;
}

bool Board::draw_to(const Step& step, Line* line) {
    const int wanted = static_cast<int>(std::ranges::find(talon_, step.card) - talon_.begin()) + 1;
    const int last_pass = std::max<int>(pass_, step.pass) + 1;
    while (waste_size_ != wanted || pass_ < step.pass) {
        if (waste_size_ == talon_size_ && (pass_ == last_pass || !rules_->has_pass(pass_ + 1))) return false;
        record(turn_stock(), line);
    }
    return true;
}

Move Board::turn_stock() {
    if (waste_size_ < talon_size_) {
        waste_size_ = std::min(waste_size_ + rules_->draw_size(pass_), talon_size_);
        return {kStock, kWaste, 1};
    }
    ++pass_;
    waste_size_ = 0;
    return {kWaste, kStock, 1};
}

void Board::play_waste(int target) {
    const Card card = talon_[waste_size_ - 1];
    std::copy(talon_.begin() + waste_size_, talon_.begin() + talon_size_, talon_.begin() + waste_size_ - 1);
    --waste_size_;
    --talon_size_;
    below_[card] = top_[target];
    top_[target] = card;
    pile_[card] = static_cast<std::uint8_t>(target);
}

// The step's target. If there is none, a column that can move whole onto a parent is emptied.
int Board::make_room(const Step& step, Line* line) {
    const int target = target_of(step);
    if (target >= 0 || step.goal == Step::up || rules_->kings_only()) return target;
    for (int column = 0; column < columns_; ++column) {
        Card lead = top_[column];
        while (below_[lead] != kNoCard && follows_in_suit(lead, below_[lead])) lead = below_[lead];
        if (below_[lead] != kNoCard) continue;
        const int parent_column = column_taking(lead);
        if (parent_column >= 0 && shift(lead, parent_column, line)) return column;
    }
    return -1;
}

// Moves whatever is built on the card to another parent, or else to an empty column.
bool Board::uncover(Card card, Line* line) {
    Card child = top_[pile_[card]];
    while (below_[child] != card) child = below_[child];
    if (!rules_->builds_on(child, card)) return false;
    const int target = make_room({child, Step::build}, line);
    return target >= 0 && shift(child, target, line);
}

bool Board::shift(Card card, int target, Line* line) {
    const int source = pile_[card];
    int size = 1;
    for (Card above = top_[source]; above != card; above = below_[above], ++size) {
        if (rules_->groups_in_suit() && !follows_in_suit(above, below_[above])) return false;
        pile_[above] = static_cast<std::uint8_t>(target);
    }
    const Card uncovered = below_[card];
    pile_[card] = static_cast<std::uint8_t>(target);
    below_[card] = top_[target];
    top_[target] = top_[source];
    top_[source] = uncovered;
    if (uncovered != kNoCard) face_down_ &= ~bit(face_of(uncovered));
    record({source, target, size}, line);
    return true;
}

void Board::record(const Move& move, Line* line) {
    ++actions_;
    if (line) line->push_back(move);
}

Bits Board::fingerprint() const {
    Bits print = scramble(face_down_) +
                 static_cast<Bits>((rules_->passes ? pass_ : 0) << 16 | talon_size_ << 8 | waste_size_);
    for (int pile = 0; pile < kStock; ++pile) {
        print = scramble(print);
        for (Card card = top_[pile]; card != kNoCard; card = pile < kFirstFoundation ? below_[card] : kNoCard)
            print = print * 0x100000001B3 + static_cast<Bits>(face_of(card)) + 1;
    }
    return print;
}

}  // namespace solitaire::klondike_family
