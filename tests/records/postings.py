"""Writes deals, positions and solutions in the forms that people post, without the reader's help."""

import random
import textwrap
from functools import cache
from itertools import chain, islice, zip_longest

from qt_solitaire.play.game import Game
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.records.layouts.posting import parse_posting
from qt_solitaire.records.layouts.readings import only_reading
from qt_solitaire.records.layouts.recognition import readings_in, readings_in_any_game
from qt_solitaire.records.piles import position_to_json
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import IS_RED, RANK
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.position import opening
from tests.lines import dealt
from tests.rules.samples import hurried
from tests.samples import sample_lines, winning_record

_PYRAMID = [[(6 - row) / 2 + place for place in range(row + 1)] for row in range(7)]
_PEAKS = [[1.5, 4.5, 7.5], [1, 2, 4, 5, 7, 8], [n + 0.5 for n in range(9)], list(range(10))]
_SPELLINGS = (
    str,
    str,
    str.lower,
    lambda card: card.replace("T", "10"),
    lambda card: card.replace("A", "1"),
    lambda card: card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])],
)


def read(game, text):
    return only_reading(readings_in(GAMES[game], parse_posting(text, GAMES)))


def pasted(text, playing):
    """The games of the readings that the window would offer."""
    return [one.record.rules.game for one in readings_in_any_game(parse_posting(text, GAMES), GAMES[playing])]


def some_deal(game, chance):
    return dealt(GAMES[game], chance.randint(1, 10**6))


@cache
def positions_of(game):
    """Of sample games where it has those, and else of a hurried one."""
    cases = [case for case in _cases() if case["game"] == game][:3]
    if not cases:
        return hurried(dealt(GAMES[game], 1), 90, random.Random(game))
    records = (winning_record(game), *(parse_record(case, GAMES) for case in cases))
    return [position for record in records for position in Game(*record).positions[1:]]


@cache
def _cases():
    return sample_lines("played") + sample_lines("games-played")


def _is_worth_posting(position):
    """With fewer columns, spaces cannot show how far apart they are."""
    return sum(map(bool, position.columns)) > position.rules.columns.count // 2


def some_position(game, chance):
    if chance.random() < 0.7 or GAMES[game].columns.parks:
        return chance.choice([*filter(_is_worth_posting, positions_of(game))])
    position = some_deal(game, chance)
    for _ in range(chance.randint(1, 8)):
        after = apply(position, chance.choice(moves)) if (moves := legal_moves(position)) else position
        position = after if _is_worth_posting(after) else position
    return position


def as_seen(position):
    """What a posting can tell: not which foundation has which suit, nor the order of cards that have left."""
    state, rules = position_to_json(position), position.rules
    state["foundations"] = sorted(map(sorted, state["foundations"]))
    if rules.waste.builds:
        state["waste"] = (state["waste"][-1], sorted(state["waste"]))
    if len(position.foundations) == 1 and rules.foundations.builds and position.foundations[0]:
        state["top"] = position.foundations[0][-1]
    if tuple(map(len, position.columns)) == rules.columns.dealt:
        state["cells"] = [cell for cell in state.get("cells", []) if cell]
    return state


def marked(state, spell=str, down="<{}>"):
    hidden = (range(places) if isinstance(places, int) else places for places in state["hidden"])
    return [
        [down.format(spell(card)) if depth in places else spell(card) for depth, card in enumerate(column)]
        for column, places in zip(state["tableau"], hidden, strict=True)
    ]


def in_full(piles, spell=str):
    return " / ".join(" ".join(map(spell, pile)) for pile in piles)


def foundations_line(state, rules):
    """Top cards, where those tell all."""
    piles, group = state["foundations"], rules.foundations
    if not (group.builds_in_suit or group.takes_runs):
        return in_full(piles)
    return " ".join(f"{pile[-1][1]}-{pile[-1][0]}" if pile else "-" for pile in piles if pile or group.is_set)


class Poster:
    """One person's habits."""

    def __init__(self, position, chance, is_deal):
        self.state, self.rules, self.chance = position_to_json(position), position.rules, chance
        self.is_deal, self.spell = is_deal, chance.choice(_SPELLINGS)
        marks = not self.rules.columns.covered_by and (not is_deal or chance.random() < 0.5)
        self.columns = marked(self.state, self.spell, "<{}>" if marks else "{}")
        self.peak_rows = _PEAKS if self.rules.game == "tripeaks" else _PYRAMID
        self.rows = list(zip_longest(*self.columns, fillvalue=""))
        self.width = max((len(card) for column in self.columns for card in column), default=2)

    def _line(self, cards):
        return " ".join(map(self.spell, cards))

    def _headed(self):
        state, rules, chance = self.state, self.rules, self.chance
        lines = [f"Pass: {state['pass']}"] * (state["pass"] > 1)
        piles = [pile for pile in state["foundations"] if pile]
        if len(state["foundations"]) == 1 and piles:
            lines.append("Foundations: " + self._line(piles[0][chance.choice([0, -1]) :]))
        elif piles:
            lines.append("Foundations: " + foundations_line(state, rules))
        if "cells" in state:
            cells = [self._line(cell) or "-" for cell in state["cells"]]
            while self.is_deal and "-" in cells and chance.random() < 0.7:
                at = len(cells) - 1 - cells[::-1].index("-")
                cells.insert(chance.randint(0, at), cells.pop(at))
            lines.append("Freecells: " + " ".join(cells))
        if rules.stock:
            lines.append(chance.choice(["Talon: ", "Stock: "]) + self._line(state["stock"]))
        if rules.waste.builds:
            top = state["waste"][chance.choice([0, -1]) :]
            lines.append(chance.choice(["Waste: ", "Foundations: "]) + self._line(top))
        elif state["waste"]:
            lines.append("Waste: " + self._line(state["waste"]))
        if "reserves" in state:
            lines.append("Reserves: " + in_full(state["reserves"], self.spell))
        return lines + ["Reserve: " + self._line(state.get("reserve", []))] * ("reserve" in state)

    def _rest(self):
        """The piles that a deal fills after its columns."""
        state, fixed = self.state, self.rules.foundations.starts_with
        kinds = state.get("cells", []), state.get("reserves", [state.get("reserve", [])])
        piles = [[*chain(*each)] for each in (*kinds, [] if fixed else state["foundations"])]
        piles += [state["waste"], state["stock"]]
        return [pile for pile in piles if pile]

    def _posted(self, table):
        chance = self.chance
        if self.is_deal and chance.random() < 0.5 and any(self.columns) and not self.rules.deals_vary:
            lines = [*table, *[""] * chance.randint(0, 1), *map(self._line, self._rest())]
        else:
            lines = self._headed() + table if chance.random() < 0.7 else table + self._headed()
        return "\n".join(lines) + "\n"

    def marked_columns(self):
        label = self.chance.choice([":", "Column {}:", "t{}:"])
        return self._posted(
            [" ".join([label.format(n), *column]) for n, column in enumerate(self.columns, 1)]
        )

    def bare_columns(self):
        empty = self.chance.choice(["", "", "-"])
        return self._posted([" ".join(column) or empty for column in self.columns])

    def spaced_rows(self):
        pad = self.chance.choice([str.ljust, str.rjust, lambda card, width: card or "  "])
        gap = " " * self.chance.randint(1, 3)
        return self._posted([gap.join(pad(card, self.width) for card in row).rstrip() for row in self.rows])

    def delimited_rows(self):
        delimiter = self.chance.choice(["\t", ",", ";", " | "])
        form = "| {} |" if delimiter == " | " else "{}"
        return self._posted([form.format(delimiter.join(row)).rstrip("\t") for row in self.rows])

    def dashed_rows(self):
        dash = self.chance.choice(["-", "--", "..", "__", "[]"])
        return self._posted([" ".join(card or dash for card in row) for row in self.rows])

    def flush_rows(self):
        return self._posted([" ".join(filter(None, row)) for row in self.rows])

    def peaks(self):
        """Drawn to scale, with a dash or a space for a card that has gone."""
        cards, pitch = iter(self.columns), self.chance.choice([4, 6])
        gone, lines = self.chance.choice(["--", ""]), []
        for places in self.peak_rows:
            line = ""
            for place, column in zip(places, cards, strict=False):
                line = line.ljust(int(place * pitch)) + (column[0] if column else gone)
            lines += [line.rstrip()] * bool(line.strip())
        return self._posted(lines)

    def flush_peaks(self):
        cards = iter(column[0] if column else "-" for column in self.columns)
        return self._posted([" ".join(islice(cards, len(row))) for row in self.peak_rows])

    def grid_rows(self):
        places, across = [column[0] if column else "--" for column in self.columns], self.rules.grid.across
        return self._posted([" ".join(places[at : at + across]) for at in range(0, len(places), across)])

    def _deck(self):
        cards = [card for row in self.rows for card in row if card]
        return cards + [self.spell(card) for pile in self._rest() for card in pile]

    def one_line(self):
        return self.chance.choice([" ", ",", ", "]).join(self._deck())

    def wrapped_deck(self):
        deck, size = self._deck(), self.chance.choice([10, 13, 26])
        if self.chance.random() < 0.5:
            return textwrap.fill(" ".join(deck), self.chance.choice([60, 72, 80]))
        return "\n".join(" ".join(deck[at : at + size]) for at in range(0, len(deck), size))


def forms_of(game, is_deal):
    rules = GAMES[game]
    if rules.grid:
        forms = [Poster.marked_columns, *[Poster.grid_rows] * (is_deal or not rules.builds_by_threes)]
    elif is_deal and rules.columns.parks:
        forms = [Poster.marked_columns]
    elif rules.columns.covered_by:
        forms = [Poster.marked_columns, Poster.peaks, Poster.flush_peaks]
    else:
        forms = [Poster.marked_columns, Poster.bare_columns]
        forms += [
            Poster.spaced_rows,
            Poster.delimited_rows,
            Poster.dashed_rows,
            *[Poster.flush_rows] * (is_deal and not rules.deals_vary),
        ]
    return forms + [Poster.one_line, Poster.wrapped_deck] * (is_deal and not rules.deals_vary)


def microsoft_move(position):
    """The card that Microsoft's FreeCell would send home by itself."""
    home = {card for pile in position.foundations for card in pile}
    for move in legal_moves(position):
        card = position.moved_cards(move)[0]
        lower = [c for c in range(52) if RANK[c] == RANK[card] - 1 and IS_RED[c] != IS_RED[card]]
        if move.target.kind is Kind.FOUNDATION and (RANK[card] <= 2 or home.issuperset(lower)):
            return move
    return None


AUTOPLAYS = {"none": lambda position: None, "microsoft": microsoft_move, "ours": safe_move}


def solution_steps(record, autoplay):
    """The record's win in standard notation, without the moves of cards that went home by themselves."""
    planned = actual = opening(record.rules, record.deal)
    steps = []
    for move in record.moves:
        home = {card for pile in actual.foundations for card in pile}
        cards = [card for card in planned.moved_cards(move) if card not in home]
        planned = apply(planned, move)
        if cards:
            same = (m for m in legal_moves(actual) if actual.moved_cards(m) == tuple(cards))
            made = next((m for m in same if _letter(m.target) == _letter(move.target)), None)
            if not made:
                return None  # The win builds on a card that has gone home.
            steps.append(_letter(made.source) + _letter(made.target))
            actual = apply(actual, made)
            while safe := autoplay(actual):
                actual = apply(actual, safe)
    return steps


def _letter(pile):
    return {Kind.COLUMN: "1234567890", Kind.CELL: "abcdefgi", Kind.FOUNDATION: "hhhh"}[pile.kind][pile.slot]


def solution_text(steps, chance):
    steps = list(map(chance.choice([str, str, str.upper, "-".join]), steps))
    size, label = chance.choice([1, 5, 10, 500]), chance.choice(["", "", "{}. ", "{}) ", "{}: ", "{} "])
    separator = chance.choice([" ", ", "])
    lines = (separator.join(steps[at : at + size]) for at in range(0, len(steps), size))
    return "\n".join(label.format(number) + line for number, line in enumerate(lines, 1))
