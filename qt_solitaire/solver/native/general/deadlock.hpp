// Proves a loss without searching.
//
// It solves a relaxed game in which no move ever spoils another, and collects all that could then happen to
// each face. By induction on its moves, a real game can do no more. So if some card cannot leave play even in
// the relaxed game, the position is lost.
//
// Only cells and empty columns are counted, and each pile has them all to itself: a card that no other could
// ever take must be waiting in one for as long as it is off its pile.
#pragma once

#include "state.hpp"

namespace solitaire::general {

// False where it cannot tell, as before a redeal of the columns.
bool is_deadlocked(const Rules& rules, const State& state);

// Looks at every position while it keeps finding deadlocks, and otherwise at few, as looking takes time.
class DeadlockWatch {
public:
    bool finds(const Rules& rules, const State& state) {
        if (--patience_ < 0 && patience_ % kSeldom) return false;
        if (!is_deadlocked(rules, state)) return false;
        patience_ = std::min(std::max(patience_, std::int64_t{0}) + kForEachFind, kMostPatience);
        return true;
    }

private:
    static constexpr std::int64_t kSeldom = 32, kForEachFind = 100, kMostPatience = 5000;
    std::int64_t patience_ = kForEachFind;
};

}  // namespace solitaire::general
