#include "budget.hpp"

#include <algorithm>
#include <atomic>
#include <new>
#include <utility>

namespace solitaire {
namespace {

// The blocks of cancelled searches. Each starts with a pointer to the next.
std::atomic<void*> abandoned = nullptr;

}  // namespace

void free_abandoned() noexcept {
    void* block = abandoned.exchange(nullptr);
    while (block) ::operator delete(std::exchange(block, *static_cast<void**>(block)));
}

void* Budget::allocate(std::size_t bytes) {
    if (bytes > bytes_left_) throw OutOfBudget{};
    bytes_left_ -= bytes;
    return ::operator new(std::max(bytes, sizeof(void*)));
}

void Budget::deallocate(void* block, std::size_t bytes) noexcept {
    bytes_left_ += bytes;
    if (!*cancel_) return ::operator delete(block);
    void* next = abandoned.load();
    do {
        new (block) void*(next);
    } while (!abandoned.compare_exchange_weak(next, block));
}

}  // namespace solitaire
