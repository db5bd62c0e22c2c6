// The lost positions of the search for Aces Up, each with how deep it was looked into.
#pragma once

#include "../general/state.hpp"
#include "../storage.hpp"

namespace solitaire::clearing {

using namespace general;

constexpr int kColumns = 4, kFloor = 0;

// Cards are numbered from 1 in the order of the deal. A card only ever moves to an empty column, so each
// column stays in order: it is a set, with the floor as its first member and the top card as its last.
using Columns = std::array<Bits, kColumns>;
using Depths = std::array<int, kColumns>;  // The lowest member that has been seen, in each column.

inline int top_of(Bits column) { return static_cast<int>(std::bit_width(column)) - 1; }

// How the cards of one position outrank each other.
struct Ranking {
    explicit Ranking(const State& start) : end(start.cards_in_piles() + 1) {
        const auto face = [&](int card) { return start.cards[card - 1] % kFaceDown; };
        const auto worth = [&](int card) { return (rank_of(face(card)) + kKing) % kRanks; };
        for (int card = 1; card < end; ++card) {
            const bool is_ace = rank_of(face(card)) == kAce;
            aces |= is_ace ? bit(card) : 0;
            first_symbol[card] = 1 + suit_of(face(card)) * kRanks + (is_ace ? kKing : 0);
            for (int other = 1; other < end; ++other) {
                if (suit_of(face(other)) != suit_of(face(card)) || worth(other) <= worth(card)) continue;
                higher[card] |= bit(other);
                lower[other] |= bit(card);
            }
        }
    }

    Bits stock(int next_card) const { return bit(end) - bit(next_card); }

    // All that matters of a card: its suit, and that it is the ace or where it ranks among the others.
    int symbol(int card, Bits others) const {
        return first_symbol[card] + (has(aces, card) ? 0 : count(lower[card] & others));
    }

    int end;
    Bits aces = 0;
    std::array<Bits, kFaces + 1> higher{}, lower{};
    std::array<int, kFaces + 1> first_symbol{};
};

// A tree of what was seen of lost positions: each column from the top down, and then kEnd. A card is
// ranked among the stock and the cards that are listed before it, which fixes the order of them all.
class Patterns {
public:
    Patterns(const Ranking& ranking, Budget& budget) : ranking_(ranking), budget_(budget), edges_(budget) {}

    void add(const Columns& columns, int next_card, const Depths& seen) {
        int unseen = 0;
        for (int column = 0; column < kColumns; ++column)
            unseen += count(columns[column] & (bit(seen[column]) - 1));
        if (unseen < kFewestUnseen) return;
        auto at = static_cast<std::uint32_t>(next_card);
        Bits listed = ranking_.stock(next_card);
        for (int column = 0; column < kColumns; ++column) {
            for (Bits rest = columns[column]; top_of(rest) >= seen[column]; rest ^= std::bit_floor(rest)) {
                at = grow(at, ranking_.symbol(top_of(rest), listed));
                listed |= std::bit_floor(rest);
            }
            at = grow(at, kEnd);
        }
    }

    // If one of them matches, says how deep it goes.
    bool recall(const Columns& columns, int next_card, Depths& seen) {
        return matches(static_cast<std::uint32_t>(next_card), columns, 0, ranking_.stock(next_card), seen);
    }

private:
    static constexpr int kEnd = 63;
    static constexpr int kFewestUnseen = 3;  // Fewer would match too little to repay a larger tree.

    struct Edge {
        std::uint32_t from_and_symbol = 0, to = 0;
        Bits hash() const { return scramble(from_and_symbol); }
        bool used() const { return to; }
    };

    static std::uint32_t label(std::uint32_t from, int symbol) {
        return from << 6 | static_cast<std::uint32_t>(symbol);
    }

    Edge& edge(std::uint32_t from, int symbol) {
        const std::uint32_t wanted = label(from, symbol);
        return edges_.find(scramble(wanted), [&](Edge other) { return other.from_and_symbol == wanted; });
    }

    std::uint32_t grow(std::uint32_t from, int symbol) {
        Edge& found = edge(from, symbol);
        if (found.used()) return found.to;
        if (++last_ >> 26) throw OutOfBudget{};
        edges_.store(found, {label(from, symbol), last_});
        return last_;
    }

    bool matches(std::uint32_t at, const Columns& columns, int column, Bits listed, Depths& seen) {
        if (column == kColumns) return true;
        budget_.spend_node();
        for (Bits rest = columns[column]; rest; rest ^= std::bit_floor(rest)) {
            at = edge(at, ranking_.symbol(top_of(rest), listed)).to;
            if (!at) break;
            listed |= std::bit_floor(rest);
            seen[column] = top_of(rest);
            const std::uint32_t end = edge(at, kEnd).to;
            if (end && matches(end, columns, column + 1, listed, seen)) return true;
        }
        return false;
    }

    const Ranking& ranking_;
    Budget& budget_;
    HashTable<Edge> edges_;
    std::uint32_t last_ = kEnd;  // The lower numbers are the roots.
};

// Every position that has been met, with the turn that met it. A turn is all that can be done between two
// rows, from one start.
class Visits {
public:
    explicit Visits(Budget& budget) : table_(budget) {}

    // Returns the turn that met it before, or 0.
    std::uint32_t meet(const Columns& columns, int next_card, std::uint32_t turn) {
        Visit visit{static_cast<Bits>(next_card) << 56, 0, turn};
        for (Bits column : columns) {
            visit.cards |= column;
            visit.firsts = visit.firsts << 8 | static_cast<std::uint32_t>(std::countr_zero(column >> 1));
        }
        Visit& slot = table_.find(visit.hash(), [&](const Visit& other) {
            return other.cards == visit.cards && other.firsts == visit.firsts;
        });
        if (slot.used()) return slot.turn;
        table_.store(slot, visit);
        return 0;
    }

private:
    // Only a column's first card can have come from another.
    struct Visit {
        Bits cards = 0;
        std::uint32_t firsts = 0, turn = 0;
        Bits hash() const { return scramble(cards + firsts * 0x9E3779B97F4A7C15); }
        bool used() const { return turn; }
    };

    HashTable<Visit> table_;
};

}  // namespace solitaire::clearing
