"""The few changes to a shipped game that people often play with."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from qt_solitaire.i18n import tr
from qt_solitaire.rules import questions
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import VEGAS, Rules
from qt_solitaire.rules.game_file import decode, written
from qt_solitaire.rules.keys import KEYS, RulesError, nested, parse_keys
from qt_solitaire.rules.questions import Question, choice, numerals, switch

_MOST = 5
_COLUMN_COUNTS = range(6, 13)


def offered(standard: Rules) -> list[Question]:
    """The likeliest first."""
    columns, foundations = standard.columns, standard.foundations
    if standard.grid or not standard.has_choices:
        return _on_a_grid(standard) + _redeals(standard)
    cells = 0 if standard.cells.is_pocket else standard.cells.count
    gap, hidden = columns.empty_takes.value, () if columns.hides_every_other else columns.face_down
    any_gap = switch("columns.gap", tr("Any card may fill an empty column"), gap, "any")
    if standard.redeal:
        return [*_redeals(standard), any_gap]
    possible = [
        (standard.waste.gives and not standard.draw_waits, questions.passes()),
        (cells, questions.cells()),
        (cells and not standard.stock and columns.count in _COLUMN_COUNTS, _column_counts(standard)),
        (standard.waste.builds, questions.waste_wraps()),
        (columns.builds and gap != "any", any_gap),
        (
            standard.points.redeal < 0,
            switch("score.redeal", tr("Turning the waste over costs no points"), standard.points.redeal, 0),
        ),
        (
            standard.rows_need_full_columns,
            switch("stock.draw", tr("Deal even if a column is empty"), "row-if-full", "row"),
        ),
        (foundations.takes_pairs and standard.waste.count, questions.every_card()),
        (foundations.takes_pairs and columns.covered_by, questions.pairs_with_cover()),
        (VEGAS in standard.scorings and standard.scoring != VEGAS, questions.timed()),
        (hidden, switch("columns.face_down", tr("All cards lie face up"), list(hidden), 0)),
        (
            standard.builds_suits_up
            and columns.builds
            and not (foundations.gives or foundations.starts_by_deal),
            questions.cards_return(),
        ),
        (not standard.cells.count and (columns.parks or not standard.waste.count), questions.cells()),
    ]
    return [question for applies, question in possible if applies][:_MOST]


def _on_a_grid(standard: Rules) -> list[Question]:
    if standard.builds_by_threes:
        return [choice("decks", tr("Decks"), *numerals(1, 2, 3))]
    if standard.closes_up:
        return [choice(asked.key, asked.label, *numerals(4, 5, 6, 7)) for asked in questions.grid_size()]
    return [questions.jumps()] if standard.jumps else []


def _redeals(standard: Rules) -> list[Question]:
    if not standard.redeal:
        return []
    asked = questions.redeals()
    return [asked if standard.passes is None else asked._replace(answers=())]


def _column_counts(standard: Rules) -> Question:
    sizes = (questions.spread(sum(standard.columns.dealt), count) for count in _COLUMN_COUNTS)
    return choice("columns.cards", tr("Columns"), *((each, str(len(each))) for each in sizes))


class HouseRules:
    """A shipped game under one scoring, with a player's changes. It answers as a `Draft` does."""

    def __init__(self, catalogue: Catalogue, standard: Rules, lines: Iterable[str] = ()) -> None:
        """`lines` are those of a game file, as the settings keep them. Any that do not apply are dropped."""
        self._catalogue, self.standard = catalogue, standard
        self._changes: dict[str, Any] = {}
        self.rules = standard
        self.fault: RulesError | None = None
        self.moot: dict[str, str] = {}
        for line in lines:
            with suppress(RulesError):
                for name, value in parse_keys(decode(line.encode(errors="replace"))).items():
                    self._changes[name] = KEYS[name].written(value)
        if self._changes:
            self._read()

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(f"{name} = {written(value)}" for name, value in self._changes.items())

    def __getitem__(self, name: str) -> Any:
        return self._changes.get(name, self._standard(name))

    def change(self, name: str, value: object) -> None:
        self._changes[name] = value
        if value == self._standard(name):
            del self._changes[name]
        self._read()

    def refusal(self, name: str, value: object) -> str:
        """None: `offered` has only answers that the game allows."""
        return ""

    def _standard(self, name: str) -> Any:
        rules, key = self.standard, KEYS[name]
        if name == "stock.passes":  # Vegas scoring has its own.
            return key.written(rules.passes)
        if name == "columns.face_down":
            return list(rules.columns.face_down)
        return key.written(self._catalogue.values_in({"based_on": rules.game})[key])

    def _read(self) -> None:
        standard, keys = self.standard, [question.key for question in offered(self.standard)]
        changes = {name: self[name] for name in keys if self[name] != self._standard(name)}
        if "cells.count" in changes and (spare := sum(standard.cells.dealt) - changes["cells.count"]) > 0:
            # The cards that were dealt to cells that are gone join the columns.
            sizes = questions.spread(sum(standard.columns.dealt) + spare, len(self["columns.cards"]))
            changes |= {"cells.filled": changes["cells.count"], "columns.cards": sizes}
        if changes and standard.scoring == VEGAS:
            changes["vegas.passes"] = self["stock.passes"]
        try:
            rules = self._catalogue.read(nested({"based_on": standard.game} | changes), standard.scoring)
            self.rules, self.fault = rules if changes else standard, None
        except RulesError as fault:
            self.rules, self.fault = standard, fault
