// Brief searches of one position, with its unseen cards laid out in many ways.
#pragma once

#include <string>

#include "../budget.hpp"
#include "game.hpp"

namespace solitaire::klondike_family {

struct Samples {
    Cards unseen;
    int first = 0, end = 0;  // A sample's number alone decides how they change places.
    int nodes = 0;           // For each search.
};

// The `Verdict` of each sample. Where the first pass is played out, it is that of the position reached.
std::string search_samples(const Position& position, const Samples& samples, Budget& budget);

}  // namespace solitaire::klondike_family
