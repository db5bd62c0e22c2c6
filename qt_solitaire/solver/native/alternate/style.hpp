// How the search orders its moves and spends its effort. No verdict depends on these numbers.
#pragma once

#include "../game.hpp"

namespace solitaire::alternate {

struct Style {
    // What a release earns...
    int root, per_card_beneath;
    int helps_root, raised, raised_safely, per_rank;  // ...from the stock,
    int per_card_drawn, new_pass, foundations_changed;  // ...and what it pays.
    int noise;  // The most that chance adds, after the first restart.
    int nodes_between_restarts, nodes_before_refuting;
};

TUNE(kRestart, 274) TUNE(kRefute, 29) TUNE(kNoise, 196) TUNE(kRoot, 99) TUNE(kDepth, 14) TUNE(kEnable, 39)
TUNE(kRaise, 32) TUNE(kDraws, 3) TUNE(kVariant, 37) TUNE(kSafe, 69) TUNE(kRank, 7)
TUNE(vRestart, 317) TUNE(vRefute, 51) TUNE(vNoise, 121) TUNE(vRoot, 87) TUNE(vDepth, 10) TUNE(vEnable, 27)
TUNE(vRaise, 30) TUNE(vDraws, 45) TUNE(vVariant, 18) TUNE(vSafe, 28) TUNE(vLater, 185) TUNE(vRank, 3)
#define kFreePasses Style{kRoot, kDepth, kEnable, kRaise, kSafe, kRank, kDraws, 0, kVariant, kNoise, kRestart, kRefute}
#define kFewPasses Style{vRoot, vDepth, vEnable, vRaise, vSafe, vRank, vDraws, vLater, vVariant, vNoise, vRestart, vRefute}

}  // namespace solitaire::alternate
