// A plain search of every legal move, sharing nothing with the kernel. Its only economy is that it ignores
// the order of cells, of foundations, and of columns that nothing tells apart.
//
// Reads positions as exhaustive.py writes them. Prints a verdict and a count of positions for each.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>

using Pile = std::string;  // Faces, plus kDown if face down. The top card is last.
using Piles = std::vector<Pile>;
constexpr char kDown = 64, kEnd = 127;

// The words are the names of the enums in rules/parts/. It reads none of the tables that those compile to.
struct Group {
    std::string step, suits, empty_takes, lifts;
    int wraps, capacity;
};

struct Rules {
    Group columns, foundations, waste;
    std::string collects, deals, goal;
    int refills, top_plays, pairs_with_cover, passes, first_rank, sets;
    Pile draws;
    Piles covers;
} rules;

struct Position {
    Piles columns, foundations, cells;
    Pile reserve, stock, waste;
    int pass;
};

int rank(char card) { return card % 13; }
int suit(char card) { return card / 13; }
bool red(char card) { return suit(card) == 1 || suit(card) == 2; }
bool in_suit(char card, char parent) { return parent < kDown && card + 1 == parent && rank(parent) > 0; }

int cards_in(const Piles& piles) {
    int cards = 0;
    for (const Pile& pile : piles) cards += int(pile.size());
    return cards;
}

bool steps(const Group& group, char card, char parent) {
    const auto follows = [&](char low, char high) {
        return rank(low) + 1 == rank(high) || (group.wraps && rank(low) == 12 && rank(high) == 0);
    };
    const bool down = follows(card, parent), up = follows(parent, card);
    return group.step == "DOWN" ? down : group.step == "UP" ? up : group.step == "EITHER" && (down || up);
}

bool builds(const Group& group, char card, char parent) {
    if (!steps(group, card, parent)) return false;
    if (group.suits == "SAME") return suit(card) == suit(parent);
    if (group.suits == "OTHER") return suit(card) != suit(parent);
    if (group.suits == "SAME_COLOUR") return red(card) == red(parent);
    if (group.suits == "ALTERNATE_COLOURS") return red(card) != red(parent);
    if (group.suits != "ANY") std::abort();
    return true;
}

// `card` leads a group of `size` cards.
bool takes(const Group& group, const Pile& pile, char card, std::size_t size = 1) {
    if (group.capacity && int(pile.size() + size) > group.capacity) return false;
    if (!pile.empty()) return builds(group, card, pile.back());
    if (group.empty_takes == "FIRST_RANK") return rank(card) == rules.first_rank;
    if (group.empty_takes == "LAST_RANK") return (rank(card) + 1) % 13 == rules.first_rank;
    return group.empty_takes == "ANY" || (group.empty_takes == "KING" && rank(card) == 12) ||
           (group.empty_takes == "ACE" && rank(card) == 0);
}

bool lifts_with(char card, char parent) {
    const Group& group = rules.columns;
    if (parent >= kDown || group.lifts == "TOP") return false;
    if (group.lifts == "RUN_IN_SUIT") return builds(group, card, parent) && suit(card) == suit(parent);
    return group.lifts == "FACE_UP" || builds(group, card, parent);
}

bool is_free(const Position& position, std::size_t column) {
    if (!rules.covers.empty())
        for (char cover : rules.covers[column])
            if (!position.columns[cover].empty()) return false;
    return !position.columns[column].empty();
}

bool is_collected(const Position& position, char card) {
    if (rules.collects == "PAIRS") return rank(card) == 12;
    for (std::size_t at = 0; rules.collects == "OUTRANKED" && at < position.columns.size(); ++at) {
        if (!is_free(position, at)) continue;
        const char top = position.columns[at].back();
        if (suit(top) == suit(card) && (rank(top) + 12) % 13 > (rank(card) + 12) % 13) return true;
    }
    return false;
}

bool is_won(const Position& position) {
    if (rules.goal == "COLUMNS_CLEARED")
        return cards_in(position.columns) + cards_in(position.cells) == 0 && position.reserve.empty();
    return cards_in(position.foundations) == rules.sets * (rules.goal == "ONLY_ACES_LEFT" ? 12 : 13);
}

void shift(Pile& source, Pile& target, std::size_t size) {
    target += source.substr(source.size() - size);
    source.resize(source.size() - size);
}

// All that follows from a move.
void settle(Position& position) {
    for (std::size_t at = 0; at < position.columns.size(); ++at) {
        Pile& column = position.columns[at];
        if (column.empty() && rules.refills && !position.reserve.empty()) shift(position.reserve, column, 1);
        if (is_free(position, at)) column.back() %= kDown;
        if (rules.collects != "WHOLE_RUNS" || column.size() < 13) continue;
        bool whole = true;
        for (std::size_t card = column.size() - 12; card < column.size(); ++card)
            whole &= in_suit(column[card], column[card - 1]);
        if (!whole) continue;
        shift(column, position.foundations[0], 13);
        return settle(position);
    }
}

// Of cards that are out of play for good, only the last can matter.
std::string key_of(Position position) {
    if (rules.foundations.lifts == "NOTHING")
        for (Pile& pile : position.foundations)
            pile = rules.collects == "None" && !pile.empty() ? Pile(1, pile.back()) : "";
    if (rules.waste.lifts == "NOTHING" && rules.passes == 1)
        position.waste = position.waste.substr(position.waste.size() - 1);
    if (rules.covers.empty() && (rules.deals == "TO_WASTE" || position.stock.empty()))
        std::ranges::sort(position.columns);
    std::ranges::sort(position.foundations);
    std::ranges::sort(position.cells);
    std::string key(1, char(rules.passes ? position.pass : std::min<int>(position.pass, rules.draws.size())));
    for (const Piles& piles : {position.columns, position.foundations, position.cells,
                               Piles{position.reserve, position.stock, position.waste}})
        for (const Pile& pile : piles) key += pile + kEnd;
    return key;
}

void turn_stock(Position position, std::vector<Position>& children) {
    const int columns = int(position.columns.size());
    if (position.stock.empty()) {
        if (position.waste.empty() || position.pass == rules.passes) return;
        while (!position.waste.empty()) shift(position.waste, position.stock, 1);
        ++position.pass;
    } else if (rules.deals == "TO_WASTE") {
        const int draw = rules.draws[std::min<int>(position.pass, rules.draws.size()) - 1];
        for (int turned = 0; turned < draw && !position.stock.empty(); ++turned)
            shift(position.stock, position.waste, 1);
    } else {
        const bool has_gap = std::ranges::count(position.columns, "");
        if (rules.deals == "ROW_IF_FULL" && has_gap && cards_in(position.columns) >= columns) return;
        for (Pile& column : position.columns)
            if (!position.stock.empty()) shift(position.stock, column, 1);
    }
    children.push_back(position);
}

// The likelier moves come last.
std::vector<Position> children_of(Position& position) {
    std::vector<Position> children;
    const auto move = [&](Pile& source, Pile& target, std::size_t size) {
        shift(source, target, size);
        children.push_back(position);
        shift(target, source, size);
    };
    const auto to_columns = [&](Pile& source, std::size_t size) {
        for (Pile& target : position.columns) {
            const auto spaces = std::ranges::count(position.columns, "") - target.empty();
            const std::size_t room = std::size_t(std::ranges::count(position.cells, "") + 1)
                                     << (rules.columns.empty_takes == "ANY" ? spaces : 0);
            if (&target != &source && takes(rules.columns, target, source[source.size() - size], size) &&
                (rules.columns.lifts != "RUN_BY_ROOM" || size <= room))
                move(source, target, size);
        }
    };

    for (Pile& foundation : position.foundations)
        if (rules.foundations.lifts == "TOP" && !foundation.empty()) to_columns(foundation, 1);
    std::vector<Pile*> free;
    for (std::size_t at = 0; at < position.columns.size(); ++at) {
        if (!is_free(position, at)) continue;
        Pile& column = position.columns[at];
        free.push_back(&column);
        for (std::size_t lead = column.size() - 1; lead && lifts_with(column[lead], column[lead - 1]); --lead)
            to_columns(column, column.size() - lead + 1);
    }
    free.push_back(&position.reserve);
    if (rules.waste.lifts == "TOP") free.push_back(&position.waste);
    for (Pile* pile : free)
        for (Pile& cell : position.cells)
            if (cell.empty() && !pile->empty()) move(*pile, cell, 1);
    for (Pile& cell : position.cells) free.push_back(&cell);
    if (rules.top_plays) free.push_back(&position.stock);
    std::erase_if(free, [](Pile* pile) { return pile->empty(); });

    for (Pile* pile : free) to_columns(*pile, 1);
    turn_stock(position, children);
    for (Pile* pile : free) {
        if (pile != &position.waste && takes(rules.waste, position.waste, pile->back()))
            move(*pile, position.waste, 1);
        for (Pile& foundation : position.foundations)
            if (takes(rules.foundations, foundation, pile->back()) || is_collected(position, pile->back()))
                move(*pile, foundation, 1);
        for (Pile* other : free) {
            if (rules.collects != "PAIRS" || other <= pile || rank(pile->back()) + rank(other->back()) != 11)
                continue;
            shift(*other, position.foundations[0], 1);
            move(*pile, position.foundations[0], 1);
            shift(position.foundations[0], *other, 1);
        }
    }
    for (std::size_t at = 0; rules.pairs_with_cover && at < rules.covers.size(); ++at)
        for (char cover : rules.covers[at]) {
            if (!is_free(position, cover)) continue;
            Position next = position;
            shift(next.columns[cover], next.foundations[0], 1);
            if (!is_free(next, at) || rank(next.columns[at].back()) + rank(next.foundations[0].back()) != 11)
                continue;
            shift(next.columns[at], next.foundations[0], 1);
            children.push_back(next);
        }
    std::ranges::for_each(children, settle);
    return children;
}

void search(const Position& start, std::size_t limit) {
    std::unordered_set<std::string> seen{key_of(start)};
    std::vector<Position> waiting{start};
    const char* verdict = "unwinnable";
    while (!waiting.empty()) {
        Position position = std::move(waiting.back());
        waiting.pop_back();
        if (is_won(position) || seen.size() > limit) {
            verdict = is_won(position) ? "winnable" : "unknown";
            break;
        }
        for (Position& child : children_of(position))
            if (seen.insert(key_of(child)).second) waiting.push_back(std::move(child));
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

Piles read_piles() {
    Piles piles(read_number());
    for (Pile& pile : piles) pile = read_pile();
    return piles;
}

std::istream& operator>>(std::istream& input, Group& group) {
    return input >> group.step >> group.suits >> group.empty_takes >> group.lifts >> group.wraps >>
           group.capacity;
}

int main() {
    const std::size_t limit = read_number();
    while (std::cin >> rules.columns >> rules.foundations >> rules.waste >> rules.collects >> rules.deals >>
           rules.goal >> rules.refills >> rules.top_plays >> rules.pairs_with_cover >> rules.passes >>
           rules.first_rank >> rules.sets) {
        rules.draws = read_pile();
        rules.covers = read_piles();
        search(
            {read_piles(), read_piles(), read_piles(), read_pile(), read_pile(), read_pile(), read_number()},
            limit);
    }
}
