from dataclasses import replace

import pytest

from qt_solitaire.rules.games import GAMES, OPTIONS, chosen_variant, variants
from qt_solitaire.rules.parts import (
    DOWN_IN_COLOURS,
    NO_PILES,
    ONE_SUIT,
    PLAIN_WASTE,
    Deals,
    Empty,
    Goal,
    Lifts,
    PileGroup,
    Points,
    Shuffle,
    Stock,
    built_foundations,
    cells,
)
from qt_solitaire.solver import klondike_family
from qt_solitaire.solver.tables import understands
from qt_solitaire.store.settings import Settings
from tests.samples import sample_lines


def columns(game, **changes):
    return {"columns": replace(GAMES[game].columns, **changes)}


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        ("freecell", {"pack": ()}, "a pack is"),
        ("freecell", {"cells": cells(9)}, "no more than 8"),
        ("freecell", {"cells": replace(cells(1), dealt=(2,))}, "than it can hold"),
        ("freecell", {"cells": replace(cells(4), lifts=Lifts.RUN)}, "only columns lift"),
        ("freecell", {"cells": cells(4, filled=1)}, "more cards are dealt"),
        ("freecell", {"stock": Stock()}, "leaves cards over"),
        ("freecell", {"waste": PLAIN_WASTE}, "has a waste exactly"),
        ("freecell", {"foundations": built_foundations(3)}, "cannot hold every card"),
        ("freecell", {"foundations": PileGroup((0,) * 4)}, "build or collect"),
        ("freecell", {"goal": Goal.ONLY_ACES_LEFT}, "aces are left"),
        ("freecell", columns("freecell", builds=None), "a run needs a build"),
        ("freecell", columns("freecell", refills=True), "from a reserve"),
        ("freecell", {"columns": NO_PILES}, "columns to play from"),
        ("yukon", {"shuffle": Shuffle.MICROSOFT}, "Microsoft"),
        ("yukon", columns("yukon", face_down=(1,) * 7), "must be face up"),
        ("yukon", columns("yukon", face_down=(0,)), "an entry for each"),
        ("klondike-1", {"stock": None}, "leaves cards over"),
        ("klondike-1", {"stock": Stock(draws=(0,))}, "at least one card"),
        ("spider-1", {"stock": Stock(Deals.ROW, passes=2)}, "dealt once"),
        ("spider-4", {"pack": ONE_SUIT, **columns("spider-4", builds=DOWN_IN_COLOURS)}, "both colours"),
        ("pyramid", columns("pyramid", empty_takes=Empty.ANY), "take none"),
        ("pyramid", columns("pyramid", covered_by=((0,),) * 28), "later columns"),
        ("pyramid", {"cells": cells(1)}, "one place for each pile"),
        ("golf", {"waste": PileGroup((1,))}, "nowhere to leave"),
        ("golf", {"points": Points(areas=((7,),), area_bonuses=(1,))}, "each area"),
        ("canfield", {"foundations": replace(GAMES["canfield"].foundations, dealt=(0,) * 4)}, "first rank"),
    ],
)
def test_a_description_that_makes_no_sense_is_refused_when_it_is_made(game, changes, cause):
    with pytest.raises(ValueError, match=f"^{game}: .*{cause}"):
        replace(GAMES[game], **changes)


def test_there_are_thirty_games_and_the_released_ones_lead():
    assert list(GAMES)[:5] == ["klondike-1", "klondike-3", "inquisitor", "quizzie", "lady-jane"]
    assert set(list(GAMES)[5:]) == {case["game"] for case in sample_lines("games-played")}
    assert len(GAMES) == 30


def test_descriptions_are_equal_by_value():
    rules = GAMES["tripeaks"]
    assert {rules: 1}[replace(rules)] == 1
    assert replace(rules, stock=Stock(passes=2)) != rules


def test_the_solver_takes_on_only_what_it_matches_in_full():
    klondike = GAMES["klondike-1"]
    assert all(map(understands, GAMES.values()))
    assert not understands(replace(klondike, cells=replace(cells(1), capacity=2)))
    assert klondike_family.serves(replace(klondike, game="patience", points=Points()))
    assert not klondike_family.serves(replace(klondike, cells=cells(1)))
    assert not klondike_family.serves(replace(klondike, **columns("klondike-1", face_down=())))


def test_each_option_is_a_setting_that_chooses_among_its_own_games():
    for option, games in OPTIONS.items():
        for rules in games:
            settings = replace(Settings(), **{option.setting: rules.variant.value})
            assert {chosen_variant(other, settings) for other in variants(rules)} == {rules}
            assert chosen_variant(GAMES["freecell"], settings) == GAMES["freecell"]
        assert len({(rules.name, rules.key) for rules in games}) == 1
