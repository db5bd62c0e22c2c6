// Keys for the transposition tables. Two positions get the same key if they differ only in:
// - the order of the cells, of foundations with one rule, or of columns that `columns_alike` says can swap;
// - a pass number that changes nothing;
// - where an endless stock stands, if the same cards are in reach from both.
#pragma once

#include "../storage.hpp"
#include "engine.hpp"

namespace solitaire::general {

inline int cursor_that_matters(const Game& game, const State& state) {
    const bool in_step =
        game.skips_round() && (state.drawn % game.rules.draws[0] == 0 || !state.stock_size());
    return in_step ? 0 : state.drawn;
}

// Reads whole words, so seven more bytes must follow.
inline Bits hash_bytes(const Card* bytes, std::size_t size, Bits hash) {
    static_assert(std::endian::native == std::endian::little);
    for (Bits word; size; bytes += 8, size -= std::min<std::size_t>(size, 8)) {
        std::memcpy(&word, bytes, 8);
        if (size < 8) word |= ~Bits{0} << 8 * size;  // No card is all ones.
        hash = (std::rotl(hash, 27) ^ word) * 0x9E3779B97F4A7C15;
    }
    return scramble(hash);
}

// For searches that only look for wins: a collision may hide one, but proves nothing.
inline Bits fingerprint(const Game& game, const State& state, bool in_any_order = true) {
    const Rules& rules = game.rules;
    const auto of_pile = [&](int pile, int salt) {
        return hash_bytes(state.pile(pile).data(), state.pile(pile).size(), scramble(salt + 1));
    };
    const bool alike = in_any_order && columns_alike(rules, state);
    Bits print =
        of_pile(kTalon, 100 + cursor_that_matters(game, state) + 128 * rules.kind_of_pass(state.pass));
    print += scramble(500 + state.size(kReserve));
    for (int column = 0; column < rules.columns; ++column) print += of_pile(column, alike ? 0 : column);
    for (int side = rules.columns; side < rules.sides_end; ++side) print += of_pile(side, side);
    for (int cell = 0; cell < rules.cells; ++cell)
        print += scramble(1000 + state.cells[cell] + (in_any_order ? 0 : 64 * cell));
    for (int slot = 0; slot < rules.foundations; ++slot)
        print +=
            scramble(2000 + state.tops[slot] + (in_any_order && rules.foundations_alike ? 0 : 64 * slot));
    return print | 1;
}

// The whole position, with piles that are alike in one fixed order. Proofs compare these.
class Key {
public:
    Key(const Game& game, const State& state) {
        const Rules& rules = game.rules;
        for (int number : {cursor_that_matters(game, state), rules.kind_of_pass(state.pass), +state.cards_up})
            bytes_[size_++] = static_cast<Card>(number);
        add_faces(state.cells.data(), rules.cells, true);
        add_faces(state.tops.data(), rules.foundations, rules.foundations_alike);
        std::array<Pile, kMaxColumns> columns;
        for (int column = 0; column < rules.columns; ++column) columns[column] = state.pile(column);
        if (columns_alike(rules, state)) sort(columns.data(), rules.columns, comes_first);
        for (int column = 0; column < rules.columns; ++column) add(columns[column]);
        for (int side = rules.columns; side < rules.sides_end; ++side) add(state.pile(side));
        add(state.pile(kReserve));
        add(state.pile(kTalon));
    }

    Pile bytes() const { return {bytes_.data(), size_}; }

    // A key starts with its moment: where the stock stands, and the pass.
    static constexpr std::size_t kMoment = 2;
    Bits hash(std::size_t from) const { return hash_bytes(bytes_.data() + from, size_ - from, 0); }

    static State state_of(const Rules& rules, const Card* bytes) {
        State state;
        state.cells.fill(kNoFace);
        state.tops.fill(kNoFace);
        for (std::uint8_t* number : {&state.drawn, &state.pass, &state.cards_up}) *number = *bytes++;
        for (int cell = 0; cell < rules.cells; ++cell) state.cells[cell] = *bytes++;
        for (int slot = 0; slot < rules.foundations; ++slot) state.tops[slot] = *bytes++;
        std::uint8_t filled = 0;
        for (int pile = 0; pile + 1 < std::ssize(state.starts); ++pile) {
            if (pile < rules.sides_end || pile == kReserve || pile == kTalon)
                for (int left = *bytes++; left > 0; --left) state.cards[filled++] = *bytes++;
            state.starts[pile + 1] = filled;
        }
        if (rules.collects == Collects::any_order) {
            state.up = kEveryFace;
            for (Card card : Pile(state.cards).first(filled)) state.up &= ~bit(card % kFaceDown);
            for (Card face : state.cells) state.up &= ~bit(face);
        }
        look_at_foundations(rules, state);
        return state;
    }

private:
    static bool comes_first(Pile one, Pile other) {
        if (one.size() != other.size() || one.empty()) return one.size() < other.size();
        if (one[0] != other[0]) return one[0] < other[0];
        return std::memcmp(one.data(), other.data(), one.size()) < 0;
    }

    // By insertion: a key's children are nearly in its order already.
    template <class T, class Less>
    static void sort(T* items, int number, Less less) {
        for (int next = 1; next < number; ++next)
            for (int at = next; at > 0 && less(items[at], items[at - 1]); --at)
                std::swap(items[at], items[at - 1]);
    }

    void add_faces(const Card* faces, int number, bool in_any_order) {
        std::copy_n(faces, number, &bytes_[size_]);
        if (in_any_order) sort(&bytes_[size_], number, std::less{});
        size_ += number;
    }

    void add(Pile cards) {
        bytes_[size_++] = static_cast<Card>(cards.size());
        std::ranges::copy(cards, &bytes_[size_]);
        size_ += cards.size();
    }

    std::array<Card, kMaxCards + kPiles + 16> bytes_;
    std::size_t size_ = 0;
};

}  // namespace solitaire::general
