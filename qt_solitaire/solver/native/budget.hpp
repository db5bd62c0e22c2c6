// The limits of one call. Reaching any of them throws, so a search that was cut short cannot return
// as though it were complete.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>

namespace solitaire {

struct OutOfBudget {};

// A cancelled search returns without freeing its memory, which takes long. This frees it, from any thread.
void free_abandoned() noexcept;

class Budget {
public:
    // Another thread sets *cancel, once, from 0 to 1.
    Budget(double seconds, std::int64_t nodes, std::size_t bytes, const volatile char* cancel)
        : seconds_(seconds), node_limit_(nodes), bytes_left_(bytes), cancel_(cancel) {}
    Budget(const Budget&) = delete;

    // For a side search, which may fail without ending the call.
    Budget share(std::int64_t nodes) const { return {seconds_left(), nodes, bytes_left_, cancel_}; }

    std::int64_t nodes() const { return nodes_; }
    std::size_t bytes_left() const { return bytes_left_; }

    void spend_node() {
        if (nodes_ >= node_limit_) throw OutOfBudget{};
        if (nodes_++ % kNodesBetweenPolls == 0) poll();
    }

    void poll() const {
        if (*cancel_ || seconds_left() <= 0) throw OutOfBudget{};
    }

    // For memory that has been freed, but in pieces too small to be used again.
    void write_off(std::size_t bytes) { bytes_left_ -= std::min(bytes, bytes_left_); }

    void* allocate(std::size_t bytes);
    void deallocate(void* block, std::size_t bytes) noexcept;

private:
    using Clock = std::chrono::steady_clock;
    static constexpr int kNodesBetweenPolls = 128;

    double seconds_left() const {
        return seconds_ - std::chrono::duration<double>(Clock::now() - started_).count();
    }

    Clock::time_point started_ = Clock::now();
    double seconds_;
    std::int64_t nodes_ = 0, node_limit_;
    std::size_t bytes_left_;
    const volatile char* cancel_;
};

}  // namespace solitaire
