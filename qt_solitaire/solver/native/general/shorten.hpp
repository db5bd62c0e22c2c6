// Makes a winning line fit to show: no position twice, and no detour that a simple change can spare.
#pragma once

#include "../budget.hpp"
#include "state.hpp"

namespace solitaire::general {

// At a limit, it returns what it has by then.
Line shortened(const Rules& rules, const State& start, Line line, const Budget& budget);

}  // namespace solitaire::general
