"""What each refusal and each sentence of the help claims, read from its English and not from the rules."""

import re
from itertools import pairwise

from qt_solitaire.rules.cards import IS_RED, RANK, SUIT, card_name, rank_name, rank_sign
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import takes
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
    group = rules.group_of.get(target, rules.groups[target.kind])

    def out_of_sequence():
        ranks = rules.columns.builds._replace(suits=type(rules.columns.builds.suits).ANY)
        return not all(ranks.allows(b, a) and _suits_fit(reason, b, a) for a, b in pairwise(lifted))

    def is_one_run():
        return all(rules.columns.allows(card, parent) for parent, card in pairwise(held))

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
        "Every column needs a card": lambda: not all(position.columns),
        "no card to move": lambda: not held or (move.is_pair and not under),
        "that many cards": lambda: size > len(held),
        "free only when": lambda: position.is_covered(source) or position.is_covered(target),
        "face-down card": lambda: (
            size > len(held) - position.face_down(source) or (move.is_pair and position.face_down(target))
        ),
        "do not come back|stays here": lambda: (
            not rules.groups[source.kind].gives
            or (move.is_pair and not group.gives)
            or (rules.foundations.is_set and source.kind is Kind.FOUNDATION is not target.kind)
        ),
        "Only the (top|last) card|one card at a time": lambda: size > 1,
        "A group moves only": out_of_sequence,
        "do not leave in pairs": lambda: not rules.foundations.takes_pairs,
        "A pair is two": lambda: source == target or not _are_a_pair(reason, held[-1], under[-1]),
        "already there": lambda: source == target,
        "from a column can go to a cell": lambda: source.kind is not Kind.COLUMN,
        "A cell takes no card": lambda: source.kind in (Kind.STOCK, Kind.FOUNDATION, Kind.CELL),
        "one foundation to another": lambda: source.kind is target.kind is Kind.FOUNDATION,
        "A cell holds one": lambda: under,
        "put on the reserve": lambda: target.kind is Kind.RESERVE,
        "put on the stock or the waste": lambda: target.kind is Kind.STOCK or not rules.waste.builds,
        "place is for redeals": lambda: target.kind is Kind.STOCK and rules.redeal,
        "no redeals left": lambda: (
            position.pass_number == (rules.redeal.most + 1 if rules.redeal else rules.passes)
        ),
        "would change nothing": lambda: advance(position, move).columns == position.columns,
        "Play the card on the waste": lambda: position.waste and rules.draw_waits,
        "no gap to close": lambda: not any(_gaps_to_close(position)),
        "whole column that is in sequence": lambda: size > 1 and (size < len(held) or not is_one_run()),
        "pocket can be used once": lambda: position.stock,
        "pocket takes cards from a column": lambda: under or source.kind is not Kind.COLUMN,
        "from one column to another": lambda: source.kind is target.kind is Kind.COLUMN,
        "only in pairs|do not move about": lambda: rules.foundations.takes_pairs and not move.is_pair,
        "not if it is the only one": lambda: size > 1 or 1 in (len(held), move.is_pair and len(under)),
        "foundation is complete": lambda: len(under) == group.capacity,
        "next card here": lambda: _names_the_card(reason, position, target, card_name) != lifted[0] % 52,
        "next rank here": lambda: (
            RANK[_names_the_card(reason, position, target, _rank_of)] != RANK[lifted[0]]
        ),
        "start one after another": lambda: (
            not reason.endswith(_rank_of(lifted[0])) or not position.foundations[target.slot - 1]
        ),
        "only ranks that the one before": lambda: (
            SUIT[lifted[0]] != SUIT[under[0]] or not _seeps_through(position, target, lifted[0])
        ),
        "foundation of its rank": lambda: (
            (target.kind, target.slot + 1) != (Kind.FOUNDATION, RANK[lifted[0]])
        ),
        "leaves when another lands": lambda: rules.jumps and target.kind is Kind.FOUNDATION,
        "Only aces are put away": lambda: RANK[lifted[0]] != 1,
        "Draw a card to play onto": lambda: not under and position.stock,
        "Nothing is built": lambda: not rules.columns.builds,
        "Columns build|foundation builds": lambda: (
            not _fits(reason, lifted[0], under[-1], group.wraps) or len(under) == 13 == group.capacity
        ),
        "The next card must": lambda: not _fits(reason, lifted[0], under[-1], "not neighbours" not in reason),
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
    if rules.grid and source.kind is target.kind is Kind.COLUMN and held:
        claims |= {
            words: lambda keeps=keeps: not keeps() for words, keeps in _on_a_grid(reason, position, move)
        }
    return any(claim() for words, claim in claims.items() if re.search(words, reason))


def _rank_of(card):
    return rank_name(RANK[card])


def _are_a_pair(words, one, other):
    total = re.search(r"add to (\d+)", words)
    return RANK[one] + RANK[other] == int(total[1]) if total else RANK[one] == RANK[other]


def _gaps_to_close(position):
    places = position.columns
    return (not cards and (position.stock or any(places[slot:])) for slot, cards in enumerate(places))


def _names_the_card(reason, position, target, name):
    """The face that the reason asks for, which the pile must take."""
    return next(face for face in range(52) if reason.endswith(name(face)) and takes(position, target, face))


def _seeps_through(position, target, card):
    return not target.slot or RANK[card] in [RANK[other] for other in position.foundations[target.slot - 1]]


def _on_a_grid(text, position, move):
    """Words of a rule, each with a test of whether the move keeps to it."""
    across, places, slot = position.rules.grid.across, position.columns, move.target.slot
    card, under = position.cards(move.source)[-1], places[slot]
    (row, place), (from_row, from_place) = divmod(slot, across), divmod(move.source.slot, across)
    left = places[slot - 1][-1:] if place else ()

    def jumps_right():
        distances = re.findall(r"\d+", re.search("that lies (.*?) before it", text)[1])
        alike = under and (SUIT[card] == SUIT[under[0]] or RANK[card] == RANK[under[0]])
        return alike and str(move.source.slot - slot) in distances

    def is_above(cards, ranks):
        return cards and (SUIT[card], RANK[card]) == (SUIT[cards[-1]], RANK[cards[-1]] + ranks)

    return {
        "must touch": lambda: max(abs(row - from_row), abs(place - from_place)) == 1,
        "one of its suit or rank": jumps_right,
        "only into a gap|leaves four gaps": lambda: not under,
        "Only a two can start|left end of a row takes a two": lambda: place or RANK[card] == 2,
        "suit of its left neighbour": lambda: not place or is_above(left, 1),
        "after a king or": lambda: not place or (left and RANK[left[0]] != 13),
        "built in the bottom row": lambda: row < 3 or not under,
        "top row starts with twos|rank that its row starts": lambda: (
            under or row == 3 or RANK[card] == row + 2
        ),
        "by three ranks|2 5 8 J in the top row": lambda: not under or is_above(under, 3),
        "cannot start a pile in its row|any other card that was dealt": lambda: (
            not under or RANK[under[0]] == row + 2
        ),
    }.items()


def broken_help(text, position, move):
    """The sentences of the help that this legal move proves false."""
    if move in (DRAW, REDEAL):
        claims = _about_the_stock(position, move)
    elif move.is_pair:
        claims = {
            "Remove two free cards[^.]*": lambda said: _are_a_pair(said[0], *position.moved_cards(move))
        }
    else:
        claims = _about_a_move(text, position, move)
    if position.rules.grid and move.source.kind is move.target.kind is Kind.COLUMN:
        claims |= {words: lambda _, keeps=keeps: keeps() for words, keeps in _on_a_grid(text, position, move)}
    return [words for words, holds in claims.items() if (said := re.search(words, text)) and not holds(said)]


def _about_the_stock(position, move):
    after = advance(position, move)
    turned = len(after.waste) - len(position.waste)
    dealt = [len(now) - len(was) for now, was in zip(after.reserves, position.reserves, strict=True)]
    return {
        "only while the waste is empty": lambda _: move == REDEAL or not position.waste,
        "one card onto each reserve": lambda _: (
            dealt == [slot < len(position.stock) for slot in range(len(dealt))]
        ),
        r"You have (\d+) redeal": lambda said: position.pass_number <= int(said[1]),
        "as often as it changes something": lambda _: after.columns != position.columns,
        r"again, (\d+) (cards )?to each": lambda said: all(
            len(cards) == int(said[1]) for cards in [cards for cards in after.columns if cards][:-1]
        ),
        "most deeply buried card": lambda _: (
            [cards[-1:] for cards in after.columns] == [cards[:1] for cards in position.columns]
        ),
        "closes the gaps": lambda _: (
            sum(after.columns, ())[: sum(map(len, position.columns))] == sum(position.columns, ())
        ),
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
        "or the whole column if": lambda _: move.size in (1, len(position.cards(move.source))),
        "cannot move to another column": lambda _: not move.source.kind is move.target.kind is Kind.COLUMN,
        "Only its last card turns up": lambda _: (
            move.source.kind is not Kind.RESERVE or not position.reserve[1:]
        ),
        "Once the stock is empty, the pocket": lambda _: (
            move.target.kind is not Kind.CELL or not (position.stock or under)
        ),
        "filled at once from the waste": lambda _: (
            all((after := advance(position, move)).columns) or not (after.stock or after.waste)
        ),
        "only ranks that the foundation before": lambda _: (
            move.target.kind is not Kind.FOUNDATION or _seeps_through(position, move.target, lifted[0])
        ),
        "in this order": lambda _: (
            move.target.kind is not Kind.FOUNDATION
            or re.search(rf"[:·] {' '.join(rank_sign(RANK[card]) for card in under + lifted)}\b", text)
        ),
        "only as a run of one suit": lambda _: len({SUIT[card] for card in lifted}) == 1,
        "does not come back": lambda _: (
            move.source.kind is not Kind.FOUNDATION or move.target.kind is Kind.FOUNDATION
        ),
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
        "only the rank just below": lambda _: under or RANK[lifted[0]] % 13 + 1 == position.base_rank,
        "An empty column stays empty": lambda _: under,
        "Empty columns add nothing": lambda _: move.size <= position.cells.count(()) + 1,
    }
