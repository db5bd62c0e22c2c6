"""Seeded positions for the solver's tests."""

from dataclasses import replace

from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import DECK_SIZE, KING
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import advance, apply_all
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from qt_solitaire.rules.parts import Empty, Lifts, Stock, built_foundations, cells
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.solver import solve, understands

HARD_RECORD = {"game": "inquisitor", "deal": 3590}
"""Takes the search seconds, and hundreds of megabytes."""


def rules_id(rules):
    return f"{rules.game}-{rules.scoring}"


def dealt(rules, number):
    return opening(rules, numbered_deal(rules, number))


def reduced(rules, rng, cards_out):
    """So many cards in a few columns and a short stock; the rest are up, at uneven heights.

    Few columns make it a close thing, which is where a wrong shortcut shows.
    """
    heights = [KING] * rules.foundations.count
    eagerness = [rng.random() for _ in heights]
    for _ in range(cards_out):
        slot = rng.choices(
            range(len(heights)), [e * (h > 0) for e, h in zip(eagerness, heights, strict=True)]
        )[0]
        heights[slot] -= 1
    foundations = [tuple(range(slot * KING, slot * KING + height)) for slot, height in enumerate(heights)]
    out = sorted(set(range(DECK_SIZE * rules.decks)).difference(*foundations))
    rng.shuffle(out)
    rng.shuffle(foundations)
    talon = [out.pop() for _ in range(rng.randint(0, min(rules.stock_size, cards_out * 2 // 3)))]
    columns = [
        [] for _ in range(rng.randint(3, 6) if rules.columns.empty_takes is Empty.KING else rng.randint(2, 4))
    ]
    for card in out:
        rng.choice(columns).append(card)
    drawn = rng.randint(0, len(talon))
    dealt_columns = replace(
        rules.columns,
        dealt=rules.columns.dealt[: len(columns)],
        face_down=rules.columns.face_down[: len(columns)],
    )
    position = Position(
        rules=replace(rules, columns=dealt_columns),
        contents=tuple(map(tuple, (talon[drawn:], talon[:drawn], *foundations, *columns))),
        hidden=tuple(max(len(column) - 1, 0) if rules.columns.face_down else 0 for column in columns),
        pass_number=rng.randint(1, rules.passes or 2),
    )
    return wander(position, rng, rng.randint(0, 4))


def late(rules, rng):
    """A real deal, played well for a while if it can be, then at random, then drawn far into its passes."""
    position = dealt(rules, rng.randint(1, 10**9))
    line = solve(position, node_limit=2000, shorten=False).line
    position = apply_all(position, line[: int(len(line) * rng.random() ** 3)])
    position = wander(position, rng, rng.randint(0, 100 if rules.passes else 300))
    for _ in range(rng.randint(0, 80)):
        if move := stock_move(position):
            position = advance(position, move)
    return position


def wander(position, rng, moves):
    for _ in range(moves):
        if choices := legal_moves(position):
            position = advance(position, rng.choice(choices))
    return position


def hard():
    return parse_record(HARD_RECORD).final_position()


def malformed():
    """Each with a word of the error that it must raise."""
    good, two_decks = dealt(rules_for("klondike-3"), 1), dealt(rules_for("inquisitor"), 1)
    stock = good.stock
    king = next(card for card in stock if card % KING == KING - 1)

    def stocked(cards):
        return good.with_piles({STOCK: cards})

    def ruled(position, **changes):
        return dealt(replace(position.rules, **changes), 1)

    def with_columns(position, **changes):
        return ruled(position, columns=replace(position.rules.columns, **changes))

    return [
        (stocked(stock[1:]), "missing"),
        (stocked((*stock, stock[0])), "twice"),
        (stocked((*stock[1:], 60)), "not of this game"),
        (stocked((*stock[1:], 104)), "out of range"),
        (stocked((*stock[1:], -1)), "out of range"),
        (stocked((*stock[1:], 2**80)), "out of range"),
        (stocked((*stock[1:], "AS")), "out of range"),
        (stocked(list(stock)), "tuples"),
        (good._replace(hidden=(1,) * 7), "face up"),
        (good._replace(hidden=(0,) * 7), "out of sequence"),
        (good._replace(hidden=()), "columns"),
        (with_columns(good, dealt=(1,) * 11, face_down=()), "columns"),
        (
            stocked(tuple(card for card in stock if card != king)).with_piles({FOUNDATIONS[0]: (king,)}),
            "foundation is out of sequence",
        ),
        (good._replace(pass_number=0), "pass"),
        (two_decks._replace(pass_number=4), "pass"),
        (two_decks.with_piles({WASTE: two_decks.columns[9], COLUMNS[9]: ()}), "too large"),
        (two_decks._replace(hidden=tuple(range(10))), "does not understand"),
        (ruled(good, cells=cells(2)), "does not understand"),
        (ruled(good, foundations=built_foundations(4)), "does not understand"),
        (ruled(good, stock=Stock(draws=(3, 1), passes=None)), "does not understand"),
        (ruled(good, stock=Stock(draws=(3,), passes=None, top_plays=True)), "does not understand"),
        (ruled(two_decks, stock=Stock(draws=(3,), passes=None)), "does not understand"),
        (with_columns(good, empty_takes=Empty.ANY), "does not understand"),
        (with_columns(good, lifts=Lifts.FACE_UP), "does not understand"),
        (with_columns(two_decks, empty_takes=Empty.KING), "does not understand"),
        *((dealt(rules, 1), "does not understand") for rules in GAMES.values() if not understands(rules)),
    ]
