// Reads what the modules of solver/ hand to the kernel, in the limited C API.
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "fair_planner/rollouts.hpp"
#include "general/costs.hpp"
#include "grids/searches.hpp"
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

// The format "p" reads a truth into an int. This reads one into a bool, with "O&".
inline int read_flag(PyObject* value, void* flag) {
    *static_cast<bool*>(flag) = PyObject_IsTrue(value) > 0;
    return 1;
}

inline general::FacesByTop read_table(PyObject* tuple) {
    return read_array<general::FacesByTop>(tuple, read_bits);
}

inline void read_columns(PyObject* tuple, general::Rules& rules) {
    PyObject *takes, *lifts_with, *covers;
    unpack(tuple, "iOOOiO&O&O&O&O&", &rules.columns, &takes, &lifts_with, &covers, &rules.column_limit,
           read_flag, &rules.by_room, read_flag, &rules.refills, read_flag, &rules.one_or_all, read_flag,
           &rules.parks, read_flag, &rules.hides_every_other);
    rules.column_takes = read_table(takes);
    rules.lifts_with = read_table(lifts_with);
    rules.covers = read_tuple(covers, read_bits);
}

inline void read_foundations(PyObject* tuple, general::Rules& rules) {
    PyObject *takes, *safe_when, *own;
    int collects;
    unpack(tuple, "iOO&iO&iO&OiOO&", &rules.foundations, &takes, read_flag, &rules.rises_in_suit,
           &rules.first_rank, read_flag, &rules.come_back, &collects, read_flag, &rules.pairs_with_cover,
           &safe_when, &rules.pair_sum, &own, read_flag, &rules.foundations_swap);
    rules.foundation_takes = read_table(takes);
    rules.collects = static_cast<general::Collects>(collects);
    rules.safe_when = read_tuple(
        safe_when, [](PyObject* table) { return read_array<general::FacesByFace>(table, read_bits); });
    rules.own_foundations = read_tuple(own, [](PyObject* foundation) {
        PyObject *table, *first;
        unpack(foundation, "OO", &table, &first);
        return general::OwnFoundation{read_table(table), read_bits(first)};
    });
}

inline void read_talon(PyObject* tuple, general::Rules& rules) {
    PyObject *draws, *takes;
    int deals, redeal;
    unpack(tuple, "iOiO&OO&O&O&ii", &deals, &draws, &rules.passes, read_flag, &rules.stock_plays, &takes,
           read_flag, &rules.waste_plays, read_flag, &rules.draw_waits, read_flag, &rules.stock_fills,
           &redeal, &rules.redeal_size);
    rules.deals = static_cast<general::Deals>(deals);
    rules.redeal = static_cast<general::Redeal>(redeal);
    rules.draws = read_tuple(draws, read_count);
    rules.waste_takes = read_table(takes);
}

inline general::Rules read_rules(PyObject* tuple) {
    general::Rules rules;
    PyObject *columns, *foundations, *talon, *pack, *left_out;
    int goal;
    auto& [waste_to_column, round_trip, streak, redeal, free_redeals] = rules.points;
    unpack(tuple, "OO(iiO&O&)OOOi(iiiii)", &columns, &foundations, &rules.cells, &rules.reserves, read_flag,
           &rules.has_pocket, read_flag, &rules.only_last_plays, &talon, &pack, &left_out, &goal,
           &waste_to_column, &round_trip, &streak, &redeal, &free_redeals);
    rules.pack = read_cards(pack);
    rules.left_out = read_faces(left_out);
    rules.goal = static_cast<general::Goal>(goal);
    read_columns(columns, rules);
    read_foundations(foundations, rules);
    read_talon(talon, rules);
    rules.prepare();
    return rules;
}

inline grids::Layout read_layout(PyObject* tuple) {
    grids::Layout layout;
    PyObject *jumps, *places, *hidden, *stock;
    int play;
    unpack(tuple, "iiOiiOOOi", &play, &layout.across, &jumps, &layout.pair_sum, &layout.redeals_left, &places,
           &hidden, &stock, &layout.pass);
    layout.play = static_cast<grids::Play>(play);
    layout.jumps = read_tuple(jumps, read_count);
    layout.places = read_tuple(places, read_faces);
    layout.hidden = read_tuple(hidden, read_count);
    layout.stock = read_faces(stock);
    validate(layout);
    return layout;
}

inline general::State read_state(const general::Rules& rules, PyObject* tuple) {
    general::Position position;
    PyObject *columns, *hidden, *sides, *cells, *foundations, *reserve, *stock, *waste;
    int pass_number;
    unpack(tuple, "OOOOOOOOii", &columns, &hidden, &sides, &cells, &foundations, &reserve, &stock, &waste,
           &pass_number, &position.streak);
    position.columns = read_tuple(columns, read_faces);
    position.hidden = read_tuple(hidden, read_count);
    position.sides = read_tuple(sides, read_faces);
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
