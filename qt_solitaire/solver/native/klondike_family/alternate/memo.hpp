// An exact map from a set of cards and a tag to 52 bits.
#pragma once

#include <optional>

#include "../../storage.hpp"
#include "layout.hpp"

namespace solitaire::klondike_family::alternate {

class Memo {
public:
    explicit Memo(Budget& budget) : table_(budget) {}

    // `cards` is not empty, and `tag` has at most 24 bits.
    std::optional<Bits> get(Bits cards, unsigned tag) {
        const Slot& slot = find(pack(cards, tag, 0));
        return slot.used() ? std::optional(slot.second & kAll) : std::nullopt;
    }

    void set(Bits cards, unsigned tag, Bits value) {
        const Slot content = pack(cards, tag, value);
        table_.store(find(content), content);
    }

private:
    struct Slot {
        Bits first = 0, second = 0;
        bool used() const { return first != 0; }
        Bits hash() const { return scramble(first + (second >> kFaces) * 0x9E3779B97F4A7C15); }
    };

    static Slot pack(Bits cards, Bits tag, Bits value) {
        return {cards | tag << kFaces, value | tag >> 12 << kFaces};
    }

    Slot& find(const Slot& key) {
        return table_.find(key.hash(), [&](const Slot& slot) {
            return slot.first == key.first && (slot.second ^ key.second) <= kAll;
        });
    }

    HashTable<Slot> table_;
};

}  // namespace solitaire::klondike_family::alternate
