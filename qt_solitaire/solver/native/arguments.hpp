// Reads what solver/klondike_family.py and solver/general_search.py hand to the kernel, in the limited C API.
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "fair_planner/rollouts.hpp"
#include "general/costs.hpp"
#include "klondike_family/game.hpp"

namespace solitaire {

// Python's error indicator is already set.
struct PythonError {};

template <class... Targets>
void unpack(PyObject* tuple, const char* format, Targets*... targets) {
    require(PyTuple_Check(tuple), "a position is made of tuples");
    if (!PyArg_ParseTuple(tuple, format, targets...)) throw PythonError{};
}

template <class Read>
auto read_tuple(PyObject* tuple, Read read) {
    const Py_ssize_t size = PyTuple_Size(tuple);
    require(size >= 0, "a position is made of tuples");
    std::vector<decltype(read(tuple))> items;
    for (Py_ssize_t at = 0; at < size; ++at) items.push_back(read(PyTuple_GetItem(tuple, at)));
    return items;
}

template <int kEnd>
int read_below(PyObject* number) {
    const long value = PyLong_AsLong(number);
    require(value >= 0 && value < kEnd, "a card or a count is out of range");
    return static_cast<int>(value);
}

constexpr auto read_count = read_below<general::kMaxCards + 1>;

inline Cards read_cards(PyObject* tuple) {
    return read_tuple(tuple, [](PyObject* card) {
        return static_cast<Card>(read_below<klondike_family::kMaxCards>(card));
    });
}

inline Cards read_faces(PyObject* tuple) {
    return read_tuple(tuple, [](PyObject* card) {
        return static_cast<Card>(read_below<general::kMaxFoundations * kFaces>(card) % kFaces);
    });
}

inline Bits read_bits(PyObject* number) {
    const Bits bits = PyLong_AsUnsignedLongLong(number);
    require(bits < bit(kFaces), "a set of faces is out of range");
    return bits;
}

template <class Array, class Read>
Array read_array(PyObject* tuple, Read read) {
    const auto items = read_tuple(tuple, read);
    Array array;
    require(items.size() == array.size(), "a table has the wrong size");
    std::ranges::copy(items, array.begin());
    return array;
}

inline klondike_family::Position read_klondike_family(PyObject* rules_tuple, PyObject* piles_tuple) {
    klondike_family::Position position;
    klondike_family::Rules& rules = position.rules;
    int in_suit, pass_number;
    PyObject *draws, *columns, *hidden, *foundations, *stock, *waste;
    unpack(rules_tuple, "pOi", &in_suit, &draws, &rules.passes);
    unpack(piles_tuple, "OOOOOi", &columns, &hidden, &foundations, &stock, &waste, &pass_number);
    rules.build = in_suit ? klondike_family::Build::same_suit : klondike_family::Build::alternate_colours;
    rules.draws = read_tuple(draws, read_count);
    position.columns = read_tuple(columns, read_cards);
    position.hidden = read_tuple(hidden, read_count);
    position.foundations = read_tuple(foundations, read_cards);
    position.stock = read_cards(stock);
    position.waste = read_cards(waste);
    position.pass = std::max(pass_number, 0) - 1;
    return position;
}

inline general::Rules read_rules(PyObject* tuple) {
    general::Rules rules;
    PyObject *columns, *foundations, *stock, *points, *pack, *takes, *lifts_with, *covers, *draws, *safe_when;
    int goal, by_room, refills, rises, come_back, collects, with_cover, deals, waste_plays, stock_plays;
    unpack(tuple, "OOiOOiO", &columns, &foundations, &rules.cells, &stock, &pack, &goal, &points);
    rules.pack = read_cards(pack);
    rules.goal = static_cast<general::Goal>(goal);

    unpack(columns, "iOOOipp", &rules.columns, &takes, &lifts_with, &covers, &rules.column_limit, &by_room,
           &refills);
    rules.column_takes = read_array<general::FacesByTop>(takes, read_bits);
    rules.lifts_with = read_array<general::FacesByTop>(lifts_with, read_bits);
    rules.covers = read_tuple(covers, read_bits);
    rules.by_room = by_room;
    rules.refills = refills;

    unpack(foundations, "iOpipipO", &rules.foundations, &takes, &rises, &rules.first_rank, &come_back,
           &collects, &with_cover, &safe_when);
    rules.foundation_takes = read_array<general::FacesByTop>(takes, read_bits);
    rules.rises_in_suit = rises;
    rules.come_back = come_back;
    rules.safe_when = read_tuple(
        safe_when, [](PyObject* table) { return read_array<general::FacesByFace>(table, read_bits); });
    rules.collects = static_cast<general::Collects>(collects);
    rules.pairs_with_cover = with_cover;

    unpack(stock, "iOipOp", &deals, &draws, &rules.passes, &stock_plays, &takes, &waste_plays);
    rules.deals = static_cast<general::Deals>(deals);
    rules.draws = read_tuple(draws, read_count);
    rules.stock_plays = stock_plays;
    rules.waste_takes = read_array<general::FacesByTop>(takes, read_bits);
    rules.waste_plays = waste_plays;

    auto& [waste_to_column, round_trip, streak, redeal, free_redeals] = rules.points;
    unpack(points, "iiiii", &waste_to_column, &round_trip, &streak, &redeal, &free_redeals);
    rules.prepare();
    return rules;
}

inline general::State read_state(const general::Rules& rules, PyObject* tuple) {
    general::Position position;
    PyObject *columns, *hidden, *cells, *foundations, *reserve, *stock, *waste;
    int pass_number;
    unpack(tuple, "OOOOOOOii", &columns, &hidden, &cells, &foundations, &reserve, &stock, &waste,
           &pass_number, &position.streak);
    position.columns = read_tuple(columns, read_faces);
    position.hidden = read_tuple(hidden, read_count);
    position.cells = read_tuple(cells, read_faces);
    position.foundations = read_tuple(foundations, read_faces);
    position.reserve = read_faces(reserve);
    position.stock = read_faces(stock);
    position.waste = read_faces(waste);
    position.pass = std::max(pass_number, 0) - 1;
    validate(rules, position);
    return state_of(rules, position);
}

inline general::Weights read_weights(PyObject* tuple) {
    return read_array<general::Weights>(tuple, read_below<10'000>);
}

inline fair_planner::Worths read_worths(PyObject* tuple) {
    return read_array<fair_planner::Worths>(tuple, [](PyObject* number) {
        const long value = PyLong_AsLong(number);
        if (PyErr_Occurred()) throw PythonError{};
        require(value > -fair_planner::kMostWorth && value < fair_planner::kMostWorth,
                "a worth is out of range");
        return static_cast<int>(value);
    });
}

inline Samples read_samples(PyObject* tuple) {
    const auto [first, end] = read_array<std::array<int, 2>>(tuple, read_below<1'000'000'000>);
    require(end - first <= 100'000, "the number of samples is out of range");
    return {first, end};
}

}  // namespace solitaire
