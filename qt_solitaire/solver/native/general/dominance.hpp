// Drops moves that no win needs. Each rule says how a winning line that has such a move can be rewritten
// without it.
#pragma once

#include "engine.hpp"

namespace solitaire::general {

class Dominance {
public:
    explicit Dominance(const Game& game);

    // `moves` are those of `Choice::distinct` or `Choice::promising`.
    void prune(const State& state, Line& moves) const;

private:
    bool is_forced(const State& state, Move move, Faces in_play) const;
    bool tops_stay_free(const State& state) const;
    bool may_take_early(const State& state, int source) const;
    bool is_spare(const State& state, Card face, Faces in_play) const;
    bool has_own_place(const State& state, Card face, int slot, Faces in_play) const;
    bool can_wait(const State& state, Move move) const;
    void drop_idle_plays(const State& state, Line& moves) const;
    void drop_hops(const State& state, Line& moves) const;

    const Game& game_;
    const Rules& rules_;
    bool forces_, has_free_stock_, plays_can_wait_, runs_hop_;
};

}  // namespace solitaire::general
