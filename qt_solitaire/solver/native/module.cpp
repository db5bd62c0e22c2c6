// The Python module: one function, in the limited C API. bridge.py is its only caller.
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>

#include "solve.hpp"

namespace solitaire {
namespace {

// Python's error indicator is already set.
struct PythonError {};

template <class Read>
auto read_tuple(PyObject* tuple, Read read) {
    const Py_ssize_t size = PyTuple_Size(tuple);
    if (size < 0) throw std::invalid_argument("a position is made of tuples");
    std::vector<decltype(read(tuple))> items;
    for (Py_ssize_t at = 0; at < size; ++at) items.push_back(read(PyTuple_GetItem(tuple, at)));
    return items;
}

int read_count(PyObject* number) {
    const long value = PyLong_AsLong(number);
    if (value < 0 || value >= kMaxCards) throw std::invalid_argument("a card or a count is out of range");
    return static_cast<int>(value);
}

Cards read_cards(PyObject* tuple) {
    return read_tuple(tuple, [](PyObject* card) { return static_cast<Card>(read_count(card)); });
}

Build read_build(std::string_view name) {
    if (name == "alternate colours") return Build::alternate_colours;
    if (name == "same suit") return Build::same_suit;
    if (name == "any suit") return Build::any_suit;
    throw std::invalid_argument("the solver does not understand this way of building");
}

Position read_position(PyObject* rules_tuple, PyObject* piles_tuple) {
    Position position;
    Rules& rules = position.rules;
    const char* build;
    int groups_in_suit, kings_only, pass_number;
    PyObject *draws, *columns, *hidden, *foundations, *stock, *waste;
    if (!PyArg_ParseTuple(rules_tuple, "isppOi", &rules.decks, &build, &groups_in_suit, &kings_only, &draws,
                          &rules.passes) ||
        !PyArg_ParseTuple(piles_tuple, "OOOOOi", &columns, &hidden, &foundations, &stock, &waste,
                          &pass_number))
        throw PythonError{};
    rules.build = read_build(build);
    rules.groups_in_suit = groups_in_suit;
    rules.kings_only = kings_only;
    rules.draws = read_tuple(draws, read_count);
    position.columns = read_tuple(columns, read_cards);
    position.hidden = read_tuple(hidden, read_count);
    position.foundations = read_tuple(foundations, read_cards);
    position.stock = read_cards(stock);
    position.waste = read_cards(waste);
    position.pass = std::max(pass_number, 0) - 1;
    return position;
}

// Sets Python's error indicator from a C++ exception.
PyObject* raise(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const PythonError&) {
    } catch (const std::invalid_argument& error) {
        PyErr_SetString(PyExc_ValueError, error.what());
    } catch (const std::exception& error) {
        PyErr_SetString(PyExc_RuntimeError, error.what());
    }
    return nullptr;
}

// What a call returns, in plain bytes.
struct Reply {
    const char* verdict = nullptr;
    std::string moves;  // Three bytes each: source, target and size.
    std::exception_ptr failure;
};

Reply reply_to(const Position& position, Budget& budget, bool shorten) noexcept {
    static constexpr const char* kWords[] = {"winnable", "unwinnable", "unknown"};
    Reply reply;
    try {
        const Answer answer = solve(position, budget, shorten);
        reply.verdict = kWords[static_cast<int>(answer.verdict)];
        for (const Move& move : answer.line)
            for (int number : {move.source, move.target, move.size}) reply.moves += static_cast<char>(number);
    } catch (const std::exception&) {
        reply.failure = std::current_exception();
    }
    return reply;
}

PyObject* solve_for_python(PyObject*, PyObject* arguments) {
    PyObject *rules, *piles, *cancel;
    double seconds;
    long long nodes;
    int megabytes, shorten;
    if (!PyArg_ParseTuple(arguments, "O!O!(dLi)pY", &PyTuple_Type, &rules, &PyTuple_Type, &piles, &seconds,
                          &nodes, &megabytes, &shorten, &cancel))
        return nullptr;
    Position position;
    try {
        if (!(seconds >= 0) || nodes < 0 || megabytes < 0)
            throw std::invalid_argument("a limit must be 0 or more");
        if (PyByteArray_Size(cancel) != 1) throw std::invalid_argument("the cancel flag is one byte");
        position = read_position(rules, piles);
    } catch (...) {
        return raise(std::current_exception());
    }
    const std::size_t bytes = std::min(static_cast<std::size_t>(megabytes), SIZE_MAX >> 20) << 20;
    Budget budget(seconds, nodes, bytes, PyByteArray_AsString(cancel));

    // If Python is shutting down, taking the GIL back ends this thread by unwinding its stack. That
    // would abort the process from inside a destructor or a catch-all, so it is done out here.
    PyThreadState* thread = PyEval_SaveThread();
    const Reply reply = reply_to(position, budget, shorten);
    PyEval_RestoreThread(thread);
    if (reply.failure) return raise(reply.failure);
    return Py_BuildValue("sy#", reply.verdict, reply.moves.data(),
                         static_cast<Py_ssize_t>(reply.moves.size()));
}

PyMethodDef methods[] = {
    {"solve", solve_for_python, METH_VARARGS,
     "solve(rules, piles, limits, shorten, cancel) -> (verdict, moves)"},
    {nullptr, nullptr, 0, nullptr},
};

PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, "_kernel", "The solver's search.", 0, methods, nullptr, nullptr, nullptr, nullptr,
};

}  // namespace
}  // namespace solitaire

PyMODINIT_FUNC PyInit__kernel() { return PyModuleDef_Init(&solitaire::definition); }
