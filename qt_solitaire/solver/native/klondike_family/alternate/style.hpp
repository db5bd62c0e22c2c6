// How the search orders its moves and spends its effort. No verdict depends on these numbers, which
// were fitted to the nodes that numbered deals take. To retune, change one and compare
// `python -m tests.benchmarks.solver`.
#pragma once

namespace solitaire::klondike_family::alternate {

struct Style {
    int root, per_card_beneath;                         // What a root's release earns.
    int helps_root, raised, raised_safely, per_rank;    // What a stock card's earns.
    int per_card_drawn, new_pass, foundations_changed;  // What they pay.
    int noise;                                          // The most that chance adds, after a restart.
    int nodes_between_restarts, nodes_before_refuting;
};

constexpr Style kFreePasses{
    .root = 99,
    .per_card_beneath = 14,
    .helps_root = 39,
    .raised = 32,
    .raised_safely = 69,
    .per_rank = 2,
    .per_card_drawn = 1,
    .new_pass = 0,
    .foundations_changed = 37,
    .noise = 200,
    .nodes_between_restarts = 300,
    .nodes_before_refuting = 20,
};

constexpr Style kFewPasses{
    .root = 87,
    .per_card_beneath = 10,
    .helps_root = 27,
    .raised = 30,
    .raised_safely = 28,
    .per_rank = 1,
    .per_card_drawn = 11,
    .new_pass = 185,
    .foundations_changed = 18,
    .noise = 120,
    .nodes_between_restarts = 300,
    .nodes_before_refuting = 50,
};

}  // namespace solitaire::klondike_family::alternate
