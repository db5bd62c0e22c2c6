// Brief searches of one position, with its unseen cards laid out in many ways.
#pragma once

#include <string>

#include "../budget.hpp"
#include "game.hpp"

namespace solitaire::staircase {

struct Samples {
    Cards unseen;
    int first = 0, end = 0;  // A sample's number alone decides how they change places.
    int nodes = 0;           // For each search.
};

// For each sample: 1 if a win was found, or else 0.
std::string search_samples(const Position& position, const Samples& samples, Budget& budget);

}  // namespace solitaire::staircase
