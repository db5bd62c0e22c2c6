// The Python module. Each search takes its limits first and returns (verdict, moves, nodes).
#include <exception>
#include <functional>
#include <new>
#include <string>

#include "arguments.hpp"  // First, as Python.h asks.
#include "fair_planner/rollouts.hpp"
#include "general/shorten.hpp"
#include "general/solve.hpp"
#include "klondike_family/choices.hpp"
#include "klondike_family/rollouts.hpp"
#include "klondike_family/solve.hpp"

namespace solitaire {
namespace {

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

struct Reply {
    Verdict verdict = Verdict::unknown;
    std::string moves;  // Three bytes each: source, target and size.
    std::exception_ptr failure;

    void add(int source, int target, int size) {
        for (int number : {source, target, size}) moves += static_cast<char>(number);
    }
};

Reply winning(const general::Line& line) {
    Reply reply{Verdict::winnable, {}, {}};
    for (const general::Move& move : line)
        reply.add(move.source, move.target, move.plays_waste() ? 1 : move.size);
    return reply;
}

// A search touches no Python object, so it can run without the GIL.
using Search = std::function<Reply(Budget&)>;

Reply reply_to(const Search& search, Budget& budget) noexcept {
    try {
        return search(budget);
    } catch (const OutOfBudget&) {
    } catch (const std::bad_alloc&) {
    } catch (const std::exception&) {
        return {Verdict::unknown, {}, std::current_exception()};
    }
    return {};
}

// `read` makes the search from the second argument.
template <Search (*read)(PyObject*)>
PyObject* call(PyObject*, PyObject* arguments) {
    static constexpr const char* kWords[] = {"winnable", "unwinnable", "unknown"};
    PyObject *cancel, *question;
    double seconds;
    long long nodes;
    int megabytes;
    Search search;
    try {
        unpack(arguments, "(dLiY)O", &seconds, &nodes, &megabytes, &cancel, &question);
        require(seconds >= 0 && nodes >= 0 && megabytes >= 0, "a limit must be 0 or more");
        require(PyByteArray_Size(cancel) == 1, "the cancel flag is one byte");
        search = read(question);
    } catch (...) {
        return raise(std::current_exception());
    }
    const std::size_t bytes = std::min(static_cast<std::size_t>(megabytes), SIZE_MAX >> 20) << 20;
    Budget budget(seconds, nodes, bytes, PyByteArray_AsString(cancel));

    // If Python is shutting down, taking the GIL back ends this thread by unwinding its stack. That
    // would abort the process from inside a destructor or a catch-all, so it is done out here.
    PyThreadState* thread = PyEval_SaveThread();
    const Reply reply = reply_to(search, budget);
    PyEval_RestoreThread(thread);
    if (reply.failure) return raise(reply.failure);
    return Py_BuildValue("sy#L", kWords[static_cast<int>(reply.verdict)], reply.moves.data(),
                         static_cast<Py_ssize_t>(reply.moves.size()), static_cast<long long>(budget.nodes()));
}

Search solve_klondike_family(PyObject* question) {
    PyObject *rules, *piles;
    int shorten;
    unpack(question, "OOp", &rules, &piles, &shorten);
    return [position = read_klondike_family(rules, piles), shorten](Budget& budget) {
        const klondike_family::Answer answer = klondike_family::solve(position, budget, shorten);
        Reply reply{answer.verdict, {}, {}};
        for (const klondike_family::Move& move : answer.line) reply.add(move.source, move.target, move.size);
        return reply;
    };
}

// Each choice ends with a move of no cards.
Search klondike_family_choices(PyObject* question) {
    PyObject *rules, *piles;
    int single_steps;
    unpack(question, "OOp", &rules, &piles, &single_steps);
    return [position = read_klondike_family(rules, piles), single_steps](Budget& budget) {
        Reply reply;
        for (const klondike_family::Line& choice : klondike_family::choices(position, single_steps, budget)) {
            for (const klondike_family::Move& move : choice) reply.add(move.source, move.target, move.size);
            reply.add(0, 0, 0);
        }
        return reply;
    };
}

// In place of moves, two bytes for each sample.
Reply rolled_out(const Outcomes& outcomes) {
    return {Verdict::unknown, {reinterpret_cast<const char*>(outcomes.data()), 2 * outcomes.size()}, {}};
}

Search klondike_family_rollouts(PyObject* question) {
    PyObject *rules, *piles, *unseen, *samples;
    int nodes;
    unpack(question, "OOOiO", &rules, &piles, &unseen, &nodes, &samples);
    require(nodes >= 0, "a limit must be 0 or more");
    return [position = read_klondike_family(rules, piles), unseen = read_cards(unseen), nodes,
            samples = read_samples(samples)](Budget& budget) {
        return rolled_out(klondike_family::roll_out(position, unseen, nodes, samples, budget));
    };
}

struct Described {
    general::Rules rules;
    general::State start;
    general::Weights weights;
};

// The question is the description, the piles and the weights as one tuple, then what `format` reads.
template <class... Targets>
Described read_described(PyObject* question, const std::string& format, Targets*... targets) {
    PyObject *rules_tuple, *piles, *weights;
    unpack(question, ("(OOO)" + format).c_str(), &rules_tuple, &piles, &weights, targets...);
    const general::Rules rules = read_rules(rules_tuple);
    return {rules, read_state(rules, piles), read_weights(weights)};
}

Search solve(PyObject* question) {
    int shorten;
    const Described game = read_described(question, "p", &shorten);
    return [game, shorten](Budget& budget) -> Reply {
        const auto line = general::solve(game.rules, game.start, game.weights, budget);
        if (!line) return {Verdict::unwinnable, {}, {}};
        return winning(shorten ? shortened(game.rules, game.start, *line, budget) : *line);
    };
}

Search find_win(PyObject* question) {
    unsigned long long seed;
    const Described game = read_described(question, "K", &seed);
    return [game, seed](Budget& budget) {
        const auto line = general::find_win(game.rules, game.start, game.weights, seed, budget);
        return line ? winning(*line) : Reply{};
    };
}

Search find_fine_line(PyObject* question) {
    general::BeamShape shape{};
    unsigned long long seed;
    const Described game =
        read_described(question, "iKii", &shape.width, &seed, &shape.point_worth, &shape.last_pass);
    require(shape.width >= 1 && shape.width <= general::kMostWidth, "a beam's width is out of range");
    require(shape.point_worth >= 0 && shape.point_worth <= 20'000, "a point's worth is out of range");
    return [game, shape, weights = general::shaken(game.weights, seed)](Budget& budget) {
        const auto line = general::find_fine_line(game.rules, game.start, weights, shape, budget);
        return line ? winning(shortened(game.rules, game.start, *line, budget)) : Reply{};
    };
}

// Each plan ends with the byte 255.
Search candidates(PyObject* question) {
    PyObject* worths;
    int nodes;
    const Described game = read_described(question, "Oi", &worths, &nodes);
    require(nodes >= 0 && nodes <= 1'000'000, "a count is out of range");
    return [game, tuned = fair_planner::Tuned{game.weights, read_worths(worths)}, nodes](Budget& budget) {
        Reply reply;
        for (const auto& line : fair_planner::candidates(game.rules, game.start, tuned, nodes, budget))
            reply.moves += winning(line).moves + '\xFF';
        return reply;
    };
}

Search rollouts(PyObject* question) {
    PyObject *worths, *depths, *samples;
    general::Move move{};
    const Described game = read_described(question, "O(bbb)OO", &worths, &move.source, &move.target,
                                          &move.size, &depths, &samples);
    const auto [plans, nodes, solver_nodes] = read_array<std::array<int, 3>>(depths, read_below<1'000'001>);
    return [game, move, tuned = fair_planner::Tuned{game.weights, read_worths(worths)},
            depth = fair_planner::Depth{plans, nodes, solver_nodes},
            samples = read_samples(samples)](Budget& budget) {
        return rolled_out(
            fair_planner::roll_out(game.rules, game.start, move, tuned, depth, samples, budget));
    };
}

Reply of_grid(const grids::Line& line) {
    Reply reply{Verdict::winnable, {}, {}};
    for (const grids::Move& move : line) reply.add(move.source, move.target, move.size);
    return reply;
}

Search solve_grid(PyObject* question) {
    return [layout = read_layout(question)](Budget& budget) {
        const auto line = grids::solve(layout, budget);
        return line ? of_grid(*line) : Reply{Verdict::unwinnable, {}, {}};
    };
}

Search grid_candidates(PyObject* question) {
    PyObject* layout_tuple;
    int nodes;
    unpack(question, "Oi", &layout_tuple, &nodes);
    return [layout = read_layout(layout_tuple), nodes](Budget& budget) {
        Reply reply;
        for (const auto& line : grids::candidates(layout, nodes, budget))
            reply.moves += of_grid(line).moves + '\xFF';
        return reply;
    };
}

Search grid_rollouts(PyObject* question) {
    PyObject *layout_tuple, *samples;
    grids::Move move{};
    int plans, nodes, solver_nodes;
    unpack(question, "O(bbb)(iii)O", &layout_tuple, &move.source, &move.target, &move.size, &plans, &nodes,
           &solver_nodes, &samples);
    return [layout = read_layout(layout_tuple), move, nodes, solver_nodes,
            samples = read_samples(samples)](Budget& budget) {
        return rolled_out(grids::roll_out(layout, move, nodes, solver_nodes, samples, budget));
    };
}

PyObject* free_cancelled(PyObject*, PyObject*) {
    PyThreadState* thread = PyEval_SaveThread();
    free_abandoned();
    PyEval_RestoreThread(thread);
    return Py_BuildValue("");
}

PyMethodDef methods[] = {
    {"free_cancelled", free_cancelled, METH_NOARGS, nullptr},
    {"solve_klondike_family", call<solve_klondike_family>, METH_VARARGS, nullptr},
    {"klondike_family_choices", call<klondike_family_choices>, METH_VARARGS, nullptr},
    {"klondike_family_rollouts", call<klondike_family_rollouts>, METH_VARARGS, nullptr},
    {"solve", call<solve>, METH_VARARGS, nullptr},
    {"find_win", call<find_win>, METH_VARARGS, nullptr},
    {"find_fine_line", call<find_fine_line>, METH_VARARGS, nullptr},
    {"candidates", call<candidates>, METH_VARARGS, nullptr},
    {"rollouts", call<rollouts>, METH_VARARGS, nullptr},
    {"solve_grid", call<solve_grid>, METH_VARARGS, nullptr},
    {"grid_candidates", call<grid_candidates>, METH_VARARGS, nullptr},
    {"grid_rollouts", call<grid_rollouts>, METH_VARARGS, nullptr},
    {nullptr, nullptr, 0, nullptr},
};

PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, "_kernel", "The solver's search.", 0, methods, nullptr, nullptr, nullptr, nullptr,
};

}  // namespace
}  // namespace solitaire

PyMODINIT_FUNC PyInit__kernel() { return PyModuleDef_Init(&solitaire::definition); }
