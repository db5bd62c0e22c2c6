// Makes a plan fit to show: no needless step, few draws, no position twice.
#pragma once

#include "board.hpp"

namespace solitaire::klondike_family {

Plan shortened(const Position& position, Plan plan);

// The plan's moves, draws included.
Line line_of(const Position& position, const Plan& plan);

Line without_loops(const Position& position, const Line& line);

}  // namespace solitaire::klondike_family
