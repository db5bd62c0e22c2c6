from collections import Counter
from itertools import permutations
from random import Random

from qt_solitaire.coach.findings import Cause
from qt_solitaire.coach.mistake_reasons import KINDS, kinds_for, reason_for
from qt_solitaire.coach.mistake_reasons.choice import Choice
from qt_solitaire.coach.plans import gist, shows_a_card
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.rules.moves import REDEAL, parse_move
from tests.coach.claims import CLAIMS, Case, check
from tests.coach.played_games import with_unseen_shuffled
from tests.coach.real_mistakes import FILE, read
from tests.lines import dealt, wander
from tests.play.games import one_of_each
from tests.samples import position_of
from tests.soak import scaled

MISTAKES = list(read(FILE.read_text().splitlines()))


def every_reason(position, move, better):
    """Those too that a more telling one would hide."""
    choice = Choice.between(position, move, better)
    return {kind: sentence for kind in kinds_for(choice) if (sentence := kind(choice))}


def test_every_kind_is_true_of_real_mistakes():
    kinds = Counter()
    for positions, moves, point in MISTAKES:
        question = positions[point.at], moves[point.at], point.better
        for kind, sentence in every_reason(*question).items():
            check(sentence, Case(*question[:2], gist(question[0], question[2])))
            kinds[kind] += 1
    assert {kind.__name__: kinds[kind] for kind in KINDS if kinds[kind] < 3} == {}


def varied_positions(chance):
    for positions, _, _ in MISTAKES[::2]:
        yield positions[-2]
    for positions, _, _ in MISTAKES:
        yield from [position for position in positions if stock_move(position) == REDEAL][:2]
    for rules in one_of_each(lambda rules: rules.features):
        position = dealt(rules, 1)
        for _ in range(scaled(2, 12)):
            yield (position := wander(position, 8, chance))
    yield position_of("miss-milligan", ["2C 9H", "TS"])
    yield position_of("monte-carlo", ["2C", "", "9H", "9S"])


def comparisons(chance):
    for positions, moves, point in MISTAKES:
        yield positions[point.at], moves[point.at], point.better
    for position in varied_positions(chance):
        pairs = list(permutations(legal_moves(position), 2))
        for move, first in chance.sample(pairs, min(4, len(pairs))):
            further = legal_moves(apply(position, first))
            yield (
                position,
                move,
                (first, *chance.sample(further, bool(further) and not shows_a_card(position, first))),
            )


def test_every_text_is_true_whichever_two_moves_are_compared():
    texts = {
        check(sentence, Case(*question[:2], gist(question[0], question[2])))
        for question in comparisons(Random(1))
        for sentence in every_reason(*question).values()
    }
    assert set(CLAIMS) - texts == set()


def test_most_mistakes_have_a_reason_that_no_unseen_card_changes():
    chance, explained = Random(2), 0
    for positions, moves, point in MISTAKES:
        reason = reason_for(positions, moves, point)
        assert reason_for(with_unseen_shuffled(positions[:-1], chance), moves, point) == reason
        explained += reason is not None
    assert explained > 0.7 * len(MISTAKES)


def test_bad_luck_and_a_better_move_that_does_not_fit_have_no_reason():
    positions, moves, point = next(mistake for mistake in MISTAKES if reason_for(*mistake))
    assert reason_for(positions, moves, point._replace(cause=Cause.BAD_LUCK)) is None
    assert reason_for(positions, moves, point._replace(better=(parse_move("t27>t28x9"),))) is None
    assert reason_for(positions, moves, point._replace(better=())) is None
