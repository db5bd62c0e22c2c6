// The limits of one call. Reaching any of them throws, so a search that was cut short cannot return
// as though it were complete.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace solitaire {

struct OutOfBudget {};

class Budget {
public:
    // Another thread sets *cancel, once, from 0 to 1.
    Budget(double seconds, std::int64_t nodes, std::size_t bytes, const volatile char* cancel)
        : seconds_(seconds), node_limit_(nodes), bytes_left_(bytes), cancel_(cancel) {}

    void spend_node() {
        if (nodes_ >= node_limit_) throw OutOfBudget{};
        if (nodes_++ % kNodesBetweenPolls == 0) poll();
    }

    void poll() const {
        if (*cancel_ || std::chrono::duration<double>(Clock::now() - started_).count() >= seconds_)
            throw OutOfBudget{};
    }

    void claim(std::size_t bytes) {
        if (bytes > bytes_left_) throw OutOfBudget{};
        bytes_left_ -= bytes;
    }

    // For a side search, which may fail without ending the call.
    Budget share(std::int64_t nodes) const {
        Budget part = *this;
        part.node_limit_ = nodes_ + nodes;
        return part;
    }

    void release(std::size_t bytes) { bytes_left_ += bytes; }
    std::int64_t nodes() const { return nodes_; }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr int kNodesBetweenPolls = 128;

    Clock::time_point started_ = Clock::now();
    double seconds_;
    std::int64_t nodes_ = 0, node_limit_;
    std::size_t bytes_left_;
    const volatile char* cancel_;
};

}  // namespace solitaire
