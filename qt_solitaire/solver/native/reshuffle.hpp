// The frozen shuffles, as rules/shuffles.py has them.
#pragma once

#include <span>

#include "cards.hpp"

namespace solitaire {

inline void shuffle_by_number(std::span<Card> faces, Bits state) {
    const auto next_word = [&] {
        Bits mixed = state += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    };
    for (Bits left = faces.size(); left > 1; --left) {
        Bits word = next_word();
        while (word > ~left && word > ~((~left + 1) % left))
            word = next_word();  // These would favour some cards.
        std::swap(faces[left - 1], faces[word % left]);
    }
}

// `pass` counts from 0. A salt other than 0 gives an order that has nothing to do with the real one.
inline void reshuffle(std::span<Card> faces, int pass, Bits salt) {
    Bits number = static_cast<Bits>(pass) + 1 + (salt << 8);
    for (Card face : faces) number = number * (kFaces + 1) + face + 1;
    shuffle_by_number(faces, number);
}

}  // namespace solitaire
