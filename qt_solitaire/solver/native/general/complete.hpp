// Visits every position that can be reached, the likeliest first. Only this search can prove a loss.
// It compares whole keys, and leaves out only what moves.hpp, keys.hpp, safe_cards.hpp, dominance.hpp,
// deadlock.hpp and digging.hpp argue for.
#pragma once

#include <map>
#include <optional>

#include "costs.hpp"
#include "deadlock.hpp"
#include "digging.hpp"
#include "dominance.hpp"
#include "keys.hpp"

namespace solitaire::general {

class CompleteSearch {
public:
    // From a settled position that is not won.
    CompleteSearch(const Game& game, const State& root, const Weights& weights, Budget& budget);

    // Goes on for about so many nodes. `unknown` means that it has not finished.
    Verdict advance(std::int64_t nodes);

    // Once the verdict is `winnable`.
    Line steps() const;

    // It has used its share of the memory, and will get no further.
    bool is_full() const { return budget_.bytes_left() < bytes_to_leave_; }

    // How much work it deserves, in percent. While it meets new positions faster than it disposes of them,
    // no end is in sight.
    int promise() const { return 2 * waiting_ < expanded_ ? 400 : waiting_ < 2 * expanded_ ? 100 : 40; }

private:
    using Place = std::uint32_t;  // Of a record: its parent's place, its key's size and its key.
    using KeySize = std::uint16_t;
    static constexpr Place kBlock = 1 << 15, kHeader = sizeof(Place) + sizeof(KeySize);

    struct Slot {
        std::uint32_t tag = 0;
        Place place = 0;
        Bits hash() const { return tag; }
        bool used() const { return place; }
    };

    const Card* record(Place place) const { return &blocks_[place / kBlock][place % kBlock]; }
    Pile key_at(Place place) const {
        KeySize size;
        std::memcpy(&size, record(place) + sizeof(Place), sizeof size);
        return {record(place) + kHeader, size};
    }
    bool leads_to(Pile moment, const State& state) const;
    Place add_if_new(const State& state, Place parent, bool starts_pass);
    void queue(const State& state, Place place, int cost);
    void expand(Place place);
    bool is_refuted(const State& state);

    const Game& game_;
    State root_;
    DeadlockWatch deadlocks_;
    std::optional<Digging> digging_;
    std::int64_t digging_credit_ = 0;
    Dominance dominance_;
    Costs costs_;
    Budget& budget_;
    std::size_t bytes_to_leave_;
    std::vector<MeteredVector<Card>> blocks_;
    HashTable<Slot> seen_;
    std::map<int, Heap> stages_;  // They take turns, since turning the stock never looks good.
    int stage_ = 0;
    std::int64_t waiting_ = 0, expanded_ = 0;
    Place won_ = 0;
    Line moves_;
};

}  // namespace solitaire::general
