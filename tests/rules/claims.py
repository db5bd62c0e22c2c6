"""What each refusal and each sentence of the help claims, read from its English and not from the rules."""

import re
from itertools import pairwise

from qt_solitaire.rules.cards import IS_RED, RANK, SUIT, rank_name
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind

_SUITS = {
    "alternating colours": lambda a, b: IS_RED[a] != IS_RED[b],
    "one suit": lambda a, b: SUIT[a] == SUIT[b],
    "one colour": lambda a, b: IS_RED[a] == IS_RED[b],
    "differing suits": lambda a, b: SUIT[a] != SUIT[b],
}
_STEPS = {"down": (-1,), "up": (1,), "higher or lower": (-1, 1)}


def _fits(words, card, parent, wraps):
    """By the build that the words describe."""
    steps = next(steps for word, steps in _STEPS.items() if re.search(rf"\b{word}\b", words))
    difference = (RANK[card] - RANK[parent] + 1) % 13 - 1 if wraps else RANK[card] - RANK[parent]
    return difference in steps and _suits_fit(words, card, parent)


def _suits_fit(words, card, parent):
    return all(fit(card, parent) for suits, fit in _SUITS.items() if suits in words)


def is_true_refusal(reason, position, move):
    """The move really breaks the rule that the reason states. An unknown reason is not taken on trust."""
    rules, (source, target, size, _) = position.rules, move
    held, under = position.cards(source), position.cards(target)
    lifted = held[-size:]
    numbers = [int(number) for number in re.findall(r"\d+", reason)]
    group = rules.groups[target.kind]

    def out_of_sequence():
        ranks = rules.columns.builds._replace(suits=type(rules.columns.builds.suits).ANY)
        return not all(ranks.allows(b, a) and _suits_fit(reason, b, a) for a, b in pairwise(lifted))

    def beyond_its_room():
        cells, gaps = (re.search(rf"(\d+) {what}", reason) for what in ("free cell", "(other )?empty column"))
        free, empty = (int(found[1]) if found else 0 for found in (cells, gaps))
        counted = free == position.cells.count(()) and (
            not gaps or empty + (not under) == position.columns.count(())
        )
        return counted and size > numbers[0] == (free + 1) << empty

    def outranked():
        tops = [
            cards[-1]
            for pile in rules.piles_of[Kind.COLUMN]
            if (cards := position.cards(pile)) and not position.is_covered(pile)
        ]
        return any(
            SUIT[top] == SUIT[lifted[0]] and (RANK[top] - 2) % 13 > (RANK[lifted[0]] - 2) % 13 for top in tops
        )

    claims = {
        "already won": lambda: position.won,
        "has no stock": lambda: not rules.stock,
        "The stock is empty": lambda: not position.stock,
        "stock must be empty": lambda: position.stock,
        "no cards left to redeal": lambda: not position.waste,
        "has no redeal": lambda: rules.passes == 1,
        "no passes left": lambda: position.pass_number == rules.passes,
        "Every column needs a card": lambda: not all(position.columns),
        "no card to move": lambda: not held or (move.is_pair and not under),
        "that many cards": lambda: size > len(held),
        "free only when": lambda: position.is_covered(source) or position.is_covered(target),
        "face-down card": lambda: (
            size > len(held) - position.face_down(source) or (move.is_pair and position.face_down(target))
        ),
        "do not come back|stays here": lambda: (
            not rules.groups[source.kind].gives or (move.is_pair and not group.gives)
        ),
        "Only the (top|last) card|one card at a time": lambda: size > 1,
        "A group moves only": out_of_sequence,
        "do not leave in pairs": lambda: not rules.foundations.pair_sum,
        "A pair is two": lambda: source == target or RANK[held[-1]] + RANK[under[-1]] != 13,
        "already there": lambda: source == target,
        "from a column can go to a cell": lambda: source.kind is not Kind.COLUMN,
        "A cell takes no card": lambda: source.kind in (Kind.STOCK, Kind.FOUNDATION, Kind.CELL),
        "one foundation to another": lambda: source.kind is target.kind is Kind.FOUNDATION,
        "A cell holds one": lambda: under,
        "put on the reserve": lambda: target.kind is Kind.RESERVE,
        "put on the stock or the waste": lambda: target.kind is Kind.STOCK or not rules.waste.builds,
        "Draw a card to play onto": lambda: not under and position.stock,
        "Nothing is built": lambda: not rules.columns.builds,
        "Columns build|foundation builds": lambda: (
            not _fits(reason, lifted[0], under[-1], group.wraps) or len(under) == 13 == group.capacity
        ),
        "The next card": lambda: not _fits(reason, lifted[0], under[-1], "not neighbours" not in reason),
        "longer than": lambda: len(under) + size > numbers[0],
        "can move with": beyond_its_room,
        "a king can start": lambda: not under and RANK[lifted[0]] != 13,
        "an ace can start": lambda: not under and RANK[lifted[0]] != 1,
        "stays empty": lambda: not under and rules.columns.stays_empty,
        "rank that starts": lambda: not reason.endswith(rank_name(RANK[lifted[0]])),
        "leaves by itself": lambda: rules.foundations.takes_runs,
        "king leaves alone": lambda: RANK[lifted[0]] != 13,
        "higher one of its suit": lambda: not outranked(),
    }
    return any(claim() for words, claim in claims.items() if re.search(words, reason))


def broken_help(text, position, move):
    """The sentences of the help that this legal move proves false."""
    if move in (DRAW, REDEAL):
        claims = _about_the_stock(position, move)
    else:
        claims = {} if move.is_pair else _about_a_move(text, position, move)
    return [words for words, holds in claims.items() if (said := re.search(words, text)) and not holds(said)]


def _about_the_stock(position, move):
    turned = len(advance(position, move).waste) - len(position.waste)
    return {
        r"A draw turns (\d+)": lambda said: (
            move == REDEAL or turned == min(int(said[1]), len(position.stock))
        ),
        r"You have (\d+) pass": lambda said: move == DRAW or position.pass_number < int(said[1]),
        "No row is dealt": lambda _: (
            all(position.columns) or sum(map(len, position.columns)) < len(position.columns)
        ),
    }


def _about_a_move(text, position, move):
    lifted, under = position.moved_cards(move), position.cards(move.target)
    claims = {
        "Only the last card of a column can move": lambda _: move.size == 1,
        "only as a run of one suit": lambda _: len({SUIT[card] for card in lifted}) == 1,
        "does not come back": lambda _: move.source.kind is not Kind.FOUNDATION,
        "No single card goes to a foundation": lambda _: move.target.kind is not Kind.FOUNDATION,
        "takes the last card of any column": lambda _: (
            move.target.kind is not Kind.CELL or move.source.kind is Kind.COLUMN
        ),
    }
    if move.target.kind is not Kind.COLUMN:
        return claims
    return claims | {
        r"'Columns', \[.((?:Build|Play)[^:]*):[^']*', .(King and ace are neighbours)?": lambda said: (
            not under or _fits(said[1], lifted[0], under[-1], said[2])
        ),
        "Nothing is built in the columns": lambda _: not under,
        r"longer than (\d+)": lambda said: len(under) + move.size <= int(said[1]),
        "column takes only a king": lambda _: under or RANK[lifted[0]] == 13,
        "An empty column stays empty": lambda _: under,
        "Empty columns add nothing": lambda _: move.size <= position.cells.count(()) + 1,
    }
