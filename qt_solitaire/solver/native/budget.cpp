#include "budget.hpp"

#include <algorithm>
#include <exception>
#include <new>
#include <thread>
#include <utility>

namespace solitaire {
namespace {

// Handing much more than this back to the system would hold up the answer.
constexpr std::size_t kFreedAtOnce = 16 << 20;

void free_blocks(void* block) {
    while (block) ::operator delete(std::exchange(block, *static_cast<void**>(block)));
}

}  // namespace

Budget::~Budget() {
    try {
        // Even a small block may be the one that lets the allocator hand back an earlier search's memory.
        if (abandoned_bytes_ > (*cancel_ ? 0 : kFreedAtOnce)) {
            std::thread(free_blocks, abandoned_).detach();
            return;
        }
    } catch (const std::exception&) {  // No thread was to be had.
    }
    free_blocks(abandoned_);
}

void* Budget::allocate(std::size_t bytes) {
    if (bytes > bytes_left_) throw OutOfBudget{};
    bytes_left_ -= bytes;
    return ::operator new(std::max(bytes, sizeof(void*)));
}

void Budget::deallocate(void* block, std::size_t bytes) noexcept {
    bytes_left_ += bytes;
    if (std::uncaught_exceptions() == 0) return ::operator delete(block);
    abandoned_ = new (block) void*(abandoned_);
    abandoned_bytes_ += bytes;
}

}  // namespace solitaire
