// A plain search of every legal move, sharing nothing with the kernel. Its only economy is that the
// order of the columns and of the foundations is ignored.
//
// Reads positions as exhaustive.py writes them. Prints a verdict and a count of positions for each.
#include <algorithm>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>

using Pile = std::string;  // Faces, plus kDown if face down. The top card is last.
constexpr char kDown = 64, kEnd = 127;

struct Rules {
    std::string build;
    int groups_in_suit, kings_only, passes;
    Pile draws;
} rules;

struct Position {
    std::vector<Pile> columns, foundations;
    Pile stock, waste;
    int pass;
};

int rank(char card) { return card % 13; }
int suit(char card) { return card / 13; }
bool red(char card) { return suit(card) == 1 || suit(card) == 2; }
bool in_suit(char card, char parent) { return suit(card) == suit(parent) && rank(card) + 1 == rank(parent); }

bool column_takes(const Pile& column, char card) {
    if (column.empty()) return !rules.kings_only || rank(card) == 12;
    if (rank(card) + 1 != rank(column.back())) return false;
    if (rules.build == "SAME_SUIT") return suit(card) == suit(column.back());
    return rules.build == "ANY_SUIT" || red(card) != red(column.back());
}

bool foundation_takes(const Pile& foundation, char card) {
    return foundation.empty() ? rank(card) == 0 : in_suit(foundation.back(), card);
}

std::string key_of(const Position& position) {
    std::string key = position.stock + kEnd + position.waste + kEnd + char(rules.passes ? position.pass : 0);
    for (auto piles : {position.columns, position.foundations}) {
        std::sort(piles.begin(), piles.end());
        for (const Pile& pile : piles) key += pile + kEnd;
    }
    return key;
}

// Makes each move in place, calls `visit`, and takes it back. The likelier moves come last.
template <class Visit>
void for_each_move(Position& position, Visit visit) {
    const auto shift = [&](Pile& source, Pile& target, std::size_t size) {
        const Pile old_source = source, old_target = target;
        target += source.substr(source.size() - size);
        source.resize(source.size() - size);
        if (!source.empty()) source.back() %= kDown;
        visit();
        source = old_source;
        target = old_target;
    };
    const auto to_columns = [&](Pile& source, std::size_t size) {
        for (Pile& target : position.columns)
            if (&target != &source && size <= source.size() &&
                column_takes(target, source[source.size() - size]))
                shift(source, target, size);
    };
    const auto to_foundations = [&](Pile& source) {
        for (Pile& target : position.foundations)
            if (!source.empty() && foundation_takes(target, source.back())) shift(source, target, 1);
    };

    for (Pile& foundation : position.foundations) to_columns(foundation, 1);
    for (Pile& column : position.columns)
        for (int at = int(column.size()) - 1; at >= 0 && column[at] < kDown; --at) {
            to_columns(column, column.size() - at);
            if (at > 0 && rules.groups_in_suit && !in_suit(column[at], column[at - 1])) break;
        }
    to_columns(position.waste, 1);

    const Pile stock = position.stock, waste = position.waste;
    if (!stock.empty()) {
        const int draw = rules.draws[std::min<int>(position.pass, rules.draws.size()) - 1];
        for (int turned = 0; turned < draw && !position.stock.empty(); ++turned) {
            position.waste += position.stock.back();
            position.stock.pop_back();
        }
        visit();
    } else if (!waste.empty() && position.pass != rules.passes) {
        position.stock.assign(waste.rbegin(), waste.rend());
        position.waste.clear();
        ++position.pass;
        visit();
        --position.pass;
    }
    position.stock = stock;
    position.waste = waste;

    to_foundations(position.waste);
    for (Pile& column : position.columns) to_foundations(column);
}

void search(const Position& start, std::size_t limit) {
    std::unordered_set<std::string> seen{key_of(start)};
    std::vector<Position> waiting{start};
    const char* verdict = "unwinnable";
    while (!waiting.empty()) {
        Position position = std::move(waiting.back());
        waiting.pop_back();
        const auto& piles = position.foundations;
        const bool won =
            std::all_of(piles.begin(), piles.end(), [](const Pile& pile) { return pile.size() == 13; });
        if (won || seen.size() > limit) {
            verdict = won ? "winnable" : "unknown";
            break;
        }
        for_each_move(position, [&] {
            if (seen.insert(key_of(position)).second) waiting.push_back(position);
        });
    }
    std::cout << verdict << ' ' << seen.size() << '\n';
}

int read_number() {
    int number = 0;
    std::cin >> number;
    return number;
}

Pile read_pile() {
    Pile pile(read_number(), 0);
    for (char& card : pile) card = char(read_number());
    return pile;
}

std::vector<Pile> read_piles() {
    std::vector<Pile> piles(read_number());
    for (Pile& pile : piles) pile = read_pile();
    return piles;
}

int main() {
    const std::size_t limit = read_number();
    while (std::cin >> rules.build >> rules.groups_in_suit >> rules.kings_only >> rules.passes) {
        rules.draws = read_pile();
        search({read_piles(), read_piles(), read_pile(), read_pile(), read_number()}, limit);
    }
}
