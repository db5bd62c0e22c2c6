// Numbers the features that learned weights are kept for.
#pragma once

#include <algorithm>

namespace solitaire {

// A table of features. An index that is too large counts as the last.
template <int... kSizes>
struct Grid {
    int first;

    constexpr int end() const { return first + (kSizes * ...); }
    constexpr int operator()(auto... indices) const {
        int cell = 0;
        ((cell = cell * kSizes + std::min(static_cast<int>(indices), kSizes - 1)), ...);
        return first + cell;
    }
};

}  // namespace solitaire
