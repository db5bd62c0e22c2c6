// Rollouts of one position, with its unseen cards laid out in many ways.
#pragma once

#include "../samples.hpp"
#include "game.hpp"

namespace solitaire::klondike_family {

// `unseen` are the cards that the player had not seen before the last move, the next to be shown first and
// last. `nodes` limits the search of each sample.
Outcomes roll_out(const Position& position, const Cards& unseen, int nodes, Samples samples, Budget& budget);

}  // namespace solitaire::klondike_family
