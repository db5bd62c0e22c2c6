// Containers that start small, count against the memory cap and never grow in one long step.
#pragma once

#include <utility>
#include <vector>

#include "budget.hpp"
#include "cards.hpp"

namespace solitaire {

constexpr Bits scramble(Bits bits) {
    bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
    return bits ^ bits >> 32;
}

template <class T>
struct Metered {
    using value_type = T;
    Budget* budget;

    explicit Metered(Budget& owner) : budget(&owner) {}
    template <class U>
    Metered(const Metered<U>& other) : budget(other.budget) {}
    bool operator==(const Metered&) const = default;

    T* allocate(std::size_t items) { return static_cast<T*>(budget->allocate(items * sizeof(T))); }
    void deallocate(T* block, std::size_t items) { budget->deallocate(block, items * sizeof(T)); }
};

template <class T>
using MeteredVector = std::vector<T, Metered<T>>;

// A list whose items never move.
template <class T>
class Arena {
public:
    explicit Arena(Budget& budget) : budget_(budget) {}

    std::uint32_t size() const { return size_; }
    T& operator[](std::uint32_t index) { return blocks_[index / kBlock][index % kBlock]; }
    const T& operator[](std::uint32_t index) const { return blocks_[index / kBlock][index % kBlock]; }

    std::uint32_t add(const T& item) {
        if (size_ % kBlock == 0) blocks_.emplace_back(Metered<T>(budget_)).reserve(kBlock);
        blocks_.back().push_back(item);
        return size_++;
    }

private:
    static constexpr std::uint32_t kBlock = 1024;
    Budget& budget_;
    std::vector<MeteredVector<T>> blocks_;
    std::uint32_t size_ = 0;
};

// Gives its largest number first.
class Heap {
public:
    explicit Heap(Budget& budget) : items_(budget) {}

    bool empty() const { return size_ == 0; }
    Bits top() const { return items_[0]; }
    void clear() { size_ = 0; }

    void push(Bits item) {
        if (size_ == items_.size()) items_.add(item);
        sift_up(size_++, item);
    }

    Bits pop() {
        const Bits largest = top(), last = items_[--size_];
        std::uint32_t hole = 0;
        for (std::uint32_t child = 1; child < size_; child = 2 * hole + 1) {
            child += child + 1 < size_ && items_[child + 1] > items_[child];
            items_[hole] = items_[child];
            hole = child;
        }
        sift_up(hole, last);
        return largest;
    }

private:
    void sift_up(std::uint32_t hole, Bits item) {
        for (; hole && items_[(hole - 1) / 2] < item; hole = (hole - 1) / 2)
            items_[hole] = items_[(hole - 1) / 2];
        items_[hole] = item;
    }

    Arena<Bits> items_;
    std::uint32_t size_ = 0;
};

// An open-addressed table. A Slot has hash(), and used(), which is false for Slot{}.
// A large one is split into shards, since doubling it whole would outlast a cancel.
template <class Slot>
class HashTable {
public:
    explicit HashTable(Budget& budget) : budget_(budget) { shards_.push_back(make_shard(kFirstSize)); }

    // The slot that `matches` accepts, or else the unused one where it belongs.
    template <class Matches>
    Slot& find(Bits hash, Matches matches) {
        auto& slots = shard_of(hash).slots;
        const std::size_t last = slots.size() - 1;
        std::size_t at = hash & last;
        while (slots[at].used() && !matches(slots[at])) at = (at + 1) & last;
        return slots[at];
    }

    // Writes to the slot that `find` has just returned.
    void store(Slot& slot, const Slot& content) {
        const bool is_new = !slot.used();
        slot = content;
        if (!is_new) return;
        Shard& shard = shard_of(content.hash());
        if (++shard.used * 8 > shard.slots.size() * 5) grow(shard);
    }

private:
    static constexpr std::size_t kFirstSize = 256, kLargestWhole = 1 << 15, kShards = 64;

    struct Shard {
        MeteredVector<Slot> slots;
        std::size_t used = 0;
    };

    Shard make_shard(std::size_t size) { return {MeteredVector<Slot>(size, Metered<Slot>(budget_))}; }
    Shard& shard_of(Bits hash) { return shards_[hash >> 26 & shard_mask_]; }

    void grow(Shard& shard) {
        budget_.poll();
        const Shard old = std::move(shard);
        budget_.write_off(old.slots.size() * sizeof(Slot) / 4);
        if (shard_mask_ == 0 && old.slots.size() == kLargestWhole) {
            shards_.clear();
            while (shards_.size() < kShards) shards_.push_back(make_shard(4 * kLargestWhole / kShards));
            shard_mask_ = kShards - 1;
        } else {
            shard = make_shard(2 * old.slots.size());
        }
        for (const Slot& slot : old.slots) {
            if (!slot.used()) continue;
            find(slot.hash(), [](const Slot&) { return false; }) = slot;
            ++shard_of(slot.hash()).used;
        }
    }

    Budget& budget_;
    std::vector<Shard> shards_;
    std::size_t shard_mask_ = 0;
};

}  // namespace solitaire
