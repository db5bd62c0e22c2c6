// Every change is played out, and kept only if the line still wins and loses no points.
#include "shorten.hpp"

#include <unordered_map>

#include "keys.hpp"
#include "moves.hpp"

namespace solitaire::general {
namespace {

// How far on a detour is looked for, in moves.
constexpr std::size_t kLongestDetour = 60;

class Shortener {
public:
    Shortener(const Rules& rules, const State& start, Line& line, const Budget& budget)
        : game_{rules, false}, start_(start), line_(line), budget_(budget) {}

    void run() {
        for (std::size_t before = line_.size() + 1; line_.size() < before;) {
            before = line_.size();
            take_shortcuts();
            State state = start_;
            for (std::size_t at = 0; at < line_.size(); make(state, line_[at++]))
                while (at < line_.size() && spare(state, at)) {
                }
        }
    }

private:
    void make(State& state, Move move) const { Turn(game_.rules, state).make(move); }
    Bits print_of(const State& state) const { return fingerprint(game_, state, false); }

    // From each position, takes the move that lands furthest along the line.
    void take_shortcuts() {
        std::unordered_map<Bits, std::size_t> last_visit;
        std::vector<int> points_after{0};
        State state = start_;
        for (std::size_t at = 0; at < line_.size(); ++at) {
            points_after.push_back(points_after.back() + points_for(game_.rules, state, line_[at]));
            make(state, line_[at]);
            last_visit[print_of(state)] = at + 1;
        }
        Line shorter;
        state = start_;
        for (std::size_t at = last_visit[print_of(state)]; at < line_.size(); make(state, shorter.back())) {
            budget_.poll();
            const int points = points_after[at];
            shorter.push_back(line_[at++]);
            list_moves(game_, state, Choice::every, moves_);
            for (Move move : moves_) {
                State next = state;
                make(next, move);
                const auto visit = last_visit.find(print_of(next));
                if (visit == last_visit.end() || visit->second <= at) continue;
                if (points + points_for(game_.rules, state, move) < points_after[visit->second]) continue;
                at = visit->second;
                shorter.back() = move;
            }
        }
        if (shorter.size() < line_.size()) adopt(start_, 0, shorter);
    }

    // Drops the move, or joins it with a later one that takes the same cards further.
    bool spare(const State& state, std::size_t at) {
        budget_.poll();
        const Move first = line_[at];
        const Line rest(line_.begin() + static_cast<std::ptrdiff_t>(at) + 1, line_.end());
        if (adopt(state, at, rest)) return true;
        if (first.turns_stock() || first.is_pair() || first.source == kWaste) return false;
        for (std::size_t later = 0; later < std::min(rest.size(), kLongestDetour); ++later) {
            if (rest[later].source != first.target || rest[later].size != first.size) continue;
            const Move direct = move_of(first.source, rest[later].target, first.size);
            Line neither = rest, late = rest;
            neither.erase(neither.begin() + static_cast<std::ptrdiff_t>(later));
            if (direct.source == direct.target) return adopt(state, at, neither);
            late[later] = direct;
            neither.insert(neither.begin(), direct);
            return adopt(state, at, late) || adopt(state, at, neither);
        }
        return false;
    }

    // Puts `rest` in place of the line from `at` on, if it wins.
    bool adopt(const State& from, std::size_t at, Line rest) {
        State state = from;
        std::size_t played = 0;
        for (; played < rest.size() && !is_won(game_.rules, state); ++played) {
            Move& move = rest[played];
            if (move.plays_waste()) move.size = state.drawn;
            list_moves(game_, state, Choice::every, moves_);
            if (std::ranges::find(moves_, move) == moves_.end()) return false;
            make(state, move);
        }
        if (!is_won(game_.rules, state)) return false;
        rest.resize(played);
        if (points_of(from, rest) < points_of(from, std::span(line_).subspan(at))) return false;
        line_.resize(at);
        line_.insert(line_.end(), rest.begin(), rest.end());
        return true;
    }

    int points_of(State state, std::span<const Move> moves) const {
        int points = 0;
        for (Move move : moves) {
            points += points_for(game_.rules, state, move);
            make(state, move);
        }
        return points;
    }

    const Game game_;
    const State& start_;
    Line& line_;
    const Budget& budget_;
    Line moves_;
};

}  // namespace

Line shortened(const Rules& rules, const State& start, Line line, const Budget& budget) {
    try {
        Shortener(rules, start, line, budget).run();
    } catch (const OutOfBudget&) {
    }
    return line;
}

}  // namespace solitaire::general
