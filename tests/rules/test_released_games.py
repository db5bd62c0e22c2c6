"""What release 1.0.0 answered for its games. tests/data/released.jsonl was written by that release."""

from pathlib import Path

import pytest

from qt_solitaire.cli.replay import describe
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from tests.samples import sample_lines
from tests.soak import scaled

EXAMPLE = """
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import rules_for
from qt_solitaire.rules.position import opening
from qt_solitaire.solver import solve

rules = rules_for("inquisitor")
verdict, line, ms = solve(opening(rules, numbered_deal(rules, 1)), time_limit=1)
"""

every_case = pytest.mark.parametrize(
    "case", sample_lines("released"), ids=lambda case: "{game}-{scoring}-{deal}".format(**case["record"])
)


def count_lines(position, depth):
    moves = legal_moves(position)
    return len(moves) if depth == 1 else sum(count_lines(apply(position, move), depth - 1) for move in moves)


@every_case
def test_the_record_and_its_replay_answer_are_unchanged(case):
    record = parse_record(case["record"], GAMES)
    assert record.to_json() == case["record"]
    answer = describe(record)
    # docs/records.md lets the choice and order of hints change.
    assert answer | {"hints": None} == case["replay"] | {"hints": None}
    assert set(answer["hints"]) <= set(answer["legal"])


@every_case
def test_move_counts_to_a_fixed_depth_are_unchanged(case):
    position, counts = parse_record(case["record"], GAMES).final_position(), case["move_counts"]
    counts = [count for count in counts if count < scaled(500, 10**9)]
    assert [count_lines(position, depth + 1) for depth in range(len(counts))] == counts


def test_the_python_example_of_the_solvers_page_runs():
    page = (Path(__file__).parents[2] / "docs" / "solver.md").read_text(encoding="utf-8")
    assert EXAMPLE in page
    names = {}
    exec(EXAMPLE, names)
    assert names["verdict"] == "winnable"
    assert names["line"]
