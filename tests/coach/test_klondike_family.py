"""The coach for Klondike and Inquisitor's family, and the commands that ask the coach."""

import json
import random
from collections import Counter
from itertools import chain

import pytest

from qt_solitaire.cli.autoplay import first_hint
from qt_solitaire.cli.main import main
from qt_solitaire.coach import klondike_family, klondike_trials
from qt_solitaire.coach.knowledge import key_of
from qt_solitaire.coach.ranked_moves import advise, best_move
from qt_solitaire.coach.samples import hides_cards, sample, unseen_cards
from qt_solitaire.deals.difficulty import rules_id
from qt_solitaire.play.seen import seen_faces
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import apply, apply_all
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.solver import Cancel
from qt_solitaire.solver.klondike_family import serves
from tests.coach.played_games import played
from tests.lines import dealt, every_rules, strayed, with_unseen_cards_shuffled
from tests.soak import scaled

SERVED = scaled([rules_for("klondike-3"), rules_for("inquisitor")], [*filter(serves, GAMES.every_scoring())])
HOUSE_RULES = [
    GAMES.read({"name": "House", "based_on": "klondike-1", "stock": {"draw": 2, "passes": 2}}),
    GAMES.read({"name": "House", "based_on": "inquisitor", "stock": {"draw": 2, "passes": 1}}),
]
every_specialist = pytest.mark.parametrize("rules", SERVED + HOUSE_RULES, ids=rules_id)


@pytest.fixture(autouse=True)
def _nothing_remembered():
    klondike_family.forget()
    yield
    klondike_family.forget()


@pytest.fixture
def slight_effort(monkeypatch):
    monkeypatch.setattr(klondike_trials, "_effort_for", lambda *_: klondike_trials._Effort(100, 2, 4, 4))


def aimless(rules, chance, moves):
    return strayed(dealt(rules, chance.randrange(1, 1000)), moves, chance)


def coached_while_hidden(positions):
    positions = list(positions)
    while hides_cards(positions[-1]) and (move := best_move(positions)):
        positions.append(apply(positions[-1], move))
        assert len(positions) < 1000
    return positions


@pytest.fixture
def answers(tmp_path, capsys):
    def answers(name, records, *flags):
        file = tmp_path / "records.jsonl"
        file.write_text("\n".join(map(json.dumps, records)))
        assert main([name, str(file), *flags]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return answers


@every_rules
def test_a_sample_agrees_with_all_that_was_seen_and_with_nothing_else(rules):
    chance = random.Random(1)
    position = aimless(rules, chance, 12)[-1]
    layout = sample(position, 3)
    assert all(seen_faces(layout, pile) == seen_faces(position, pile) for pile in position.piles)
    assert sorted(chain(*layout.contents)) == sorted(chain(*sample(position, 4).contents))
    assert Counter(FACE[card] for card in unseen_cards(layout)) == Counter(
        FACE[card] for card in unseen_cards(position)
    )
    assert sample(with_unseen_cards_shuffled(position, chance), 3) == layout


def test_samples_put_each_card_in_a_place_about_equally_often():
    position = dealt(rules_for("klondike-3"), 1)
    next_cards = Counter(sample(position, number).stock[-1] for number in range(1800))
    assert len(next_cards) == 45
    assert 20 < min(next_cards.values()) <= max(next_cards.values()) < 65


@pytest.mark.parametrize("rules", SERVED, ids=rules_id)
@pytest.mark.usefixtures("slight_effort")
def test_permuting_the_unseen_cards_changes_nothing(rules):
    chance = random.Random(2)
    positions = coached_while_hidden(aimless(rules, chance, 4))
    for end in range(1, len(positions), len(positions) // scaled(2, 5)):
        ratings = advise(positions[:end])
        klondike_family.forget()
        # The same shuffle for the whole game, as another deal would give.
        shuffled = with_unseen_cards_shuffled(positions[end - 1], chance)
        exchange = dict(zip(chain(*positions[end - 1].contents), chain(*shuffled.contents), strict=True))
        other = [
            position._replace(contents=tuple(tuple(map(exchange.get, pile)) for pile in position.contents))
            for position in positions[:end]
        ]
        assert other[-1] != positions[end - 1]
        assert advise(other) == ratings


@every_specialist
@pytest.mark.usefixtures("slight_effort")
def test_following_the_coach_never_loops_even_after_aimless_play(rules):
    chance = random.Random(3)
    for moves in scaled([25], [0, 25]):
        begun = aimless(rules, chance, moves)
        positions = coached_while_hidden(begun)
        keys = [key_of(position) for position in positions[len(begun) :]]
        # A plan may take a card down that a safe move has sent up, but not twice.
        assert max(Counter(keys).values(), default=1) <= 2


@every_specialist
@pytest.mark.usefixtures("slight_effort")
def test_advice_is_legal_and_in_order_and_begins_with_the_move_that_is_played(rules):
    positions = coached_while_hidden([dealt(rules, 7)])
    for end in range(1, len(positions), scaled(20, 3)):
        ratings = advise(positions[:end])
        assert apply(positions[end - 1], ratings[0].move) == positions[end]
        assert len({rating.move for rating in ratings}) == len(ratings)
        shares = [rating.share for rating in ratings]
        assert shares == sorted(shares, reverse=True)
        assert 0 <= shares[-1] <= shares[0] <= 1
        for rating in ratings:
            apply_all(positions[end - 1], rating.plan)


def test_a_cancelled_answer_is_not_remembered():
    positions, cancel = [dealt(rules_for("klondike-3"), 5)], Cancel()
    cancel.set()
    advise(positions, cancel)
    after_cancel = advise(positions)
    klondike_family.forget()
    assert after_cancel == advise(positions)
    assert after_cancel[0].wins


def test_the_coach_wins_a_deal_that_the_quick_hints_lose():
    for game in scaled(["klondike-1"], ["klondike-1", "klondike-3", "inquisitor"]):
        lost = (n for n in range(2, 40) if not played(GAMES[game], n, first_hint)[0][-1].won)
        assert any(played(GAMES[game], number, best_move)[0][-1].won for number in lost)


def test_advise_gives_the_move_that_autoplay_makes_and_nothing_once_the_game_is_won(answers):
    [won] = answers("autoplay", [{"game": "klondike-1", "deal": 4}], "--coach")
    assert parse_record(won, GAMES).final_position().won
    lines = [won | {"moves": won["moves"][:count]} for count in range(0, len(won["moves"]), 40)]
    *advised, last = (answer["advice"] for answer in answers("advise", [*lines, won]))
    assert [advice[0]["move"] for advice in advised] == won["moves"][::40]
    assert all(set(entry) == {"move", "share"} for advice in advised for entry in advice)
    assert last == []


def test_the_advice_is_the_same_on_every_machine(answers):
    records = [
        {"game": "klondike-3", "deal": 5},
        {"game": "inquisitor", "deal": 11, "moves": [str(DRAW)] * 3},
    ]
    first, second = (answer["advice"] for answer in answers("advise", records))
    assert first == [{"move": "t4>t1", "share": 0.4062}, {"move": "d", "share": 0.4062}]
    assert second == [
        {"move": "d", "share": 0.9688},
        {"move": "t1>t7", "share": 0.9219},
        {"move": "t8>t10", "share": 0.8906},
    ]
