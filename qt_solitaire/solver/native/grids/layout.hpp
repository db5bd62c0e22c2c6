// A game whose moves depend on where its cards lie, as solver/grid_search.py hands it over.
//
// Each such game is a class with the same members, which searches.cpp describes. Its `Board` holds only what
// a player has seen; the cards that are still to come stay in the layout.
#pragma once

#include <array>

#include "../cards.hpp"

namespace solitaire::grids {

constexpr int kMaxPlaces = 52, kFirstFoundation = 52, kStock = 68, kWaste = 69;
constexpr Card kEmpty = kFaces, kUnseen = kFaces + 1;  // In place of a face.

struct Move {
    std::uint8_t source, target, size;  // A pair has the size 0.

    bool operator==(const Move&) const = default;
};
using Line = std::vector<Move>;

constexpr Move move_of(int source, int target, int size = 1) {
    return {static_cast<std::uint8_t>(source), static_cast<std::uint8_t>(target),
            static_cast<std::uint8_t>(size)};
}
constexpr Move kDraw = move_of(kStock, kWaste), kRedeal = move_of(kWaste, kStock);

enum class Play { touching, jumps, gaps, threes, by_rank };

struct Layout {
    Play play;
    int across;
    std::vector<int> jumps;
    int pair_sum, redeals_left;
    std::vector<Cards> places;
    std::vector<int> hidden;
    Cards stock;  // The first to be drawn comes first.
    int pass;
    Bits salt = 0;  // Anything but 0 makes each reshuffle a made-up one.

    int size() const { return static_cast<int>(places.size()); }
    Card top(int place) const { return places[place].empty() ? kEmpty : places[place].back(); }
};

// Throws std::invalid_argument for sizes that a board cannot hold.
void validate(const Layout& layout);

}  // namespace solitaire::grids
