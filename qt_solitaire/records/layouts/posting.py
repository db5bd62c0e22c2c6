"""Sorts a text into its parts, before any game is tried on it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from qt_solitaire.i18n import tr
from qt_solitaire.records.layouts.notation import Step, is_step, step_words, steps_of
from qt_solitaire.records.layouts.words import (
    Line,
    Word,
    as_top_card,
    face_of,
    from_the_ace,
    is_suit_and_height,
    line_name,
    words_of,
)
from qt_solitaire.records.values import RecordError, quoted, whole_number
from qt_solitaire.rules.cards import DECK_SIZE, Card
from qt_solitaire.rules.deals import parse_deal_number
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import COLUMNS, Kind


class Form(StrEnum):
    """What the lines of the table are."""

    COLUMNS = "columns"
    ROWS = "rows"
    DEALT = "dealt"


_HEADINGS = {
    **dict.fromkeys(("foundations", "foundation", "founds", "home", "homecells"), Kind.FOUNDATION),
    **dict.fromkeys(("freecells", "freecell", "cells", "fc", "pocket"), Kind.CELL),
    **dict.fromkeys(("talon", "stock", "stockpile", "drawpile"), Kind.STOCK),
    **dict.fromkeys(("waste", "wastepile"), Kind.WASTE),
    **dict.fromkeys(("reserve", "reserves"), Kind.RESERVE),
}
_LONG_PILES = (Kind.STOCK, Kind.WASTE, Kind.RESERVE)
_SAYS_COLUMNS = re.compile(r"columns|cascades|(column|col|cascade|pile|stack|tableau|fan|[ct])\d+|")
_SAYS_ROWS = re.compile(r"rows|(row|r)\d+")
_NAMES_THE_TABLE = ("columns", "cascades", "rows", "dealt", "tableau", "table", "layout", "pyramid", "peaks")
_SAYS_NOTHING = re.compile(r"\d+|deck|cards|solution|moves?[-\d]*")
_ANSWERS = {"yes": True, "on": True, "no": False, "off": False}

_LONGEST_TITLE = 200
_MOST_PLACES = 1000
_QUOTE_MARKS = re.compile(r"^(?:> ?)+")
_RULE = re.compile(r"\s*(?:-*[=+][-=+]*|\|[|: ]*---[-|: ]*)\s*|\s*(?:```|~~~|\[/?code\]).*", re.IGNORECASE)
_LINE_NUMBER = re.compile(r"\s*\d+[.)](?=\s|$)")
_PLAIN_WORD = re.compile(r"[^\W\d_]{3,}")


@dataclass
class Posting:
    games: Mapping[str, Rules]
    """The games that the text may be a layout of."""
    lines: list[Line] = field(default_factory=list)
    """The lines of cards that have no heading."""
    headed: dict[Kind, Line] = field(default_factory=dict)
    pass_number: int = 1
    form: Form | None = None
    deal_number: int | None = None
    prose: str = ""
    """Titles and remarks, which may name the game."""
    steps: list[Step] = field(default_factory=list)
    autoplay: bool | None = None
    """Whether the steps leave out the safe moves home."""

    def faces(self, from_aces: bool = True) -> list[Card]:
        """Every card that it names, and the suits from their aces to the foundations' top cards."""
        lines = (*self.lines, *(line for kind, line in self.headed.items() if kind is not Kind.FOUNDATION))
        faces = [word.face for line in lines for word in line.words if word.face is not None]
        for word in self.headed[Kind.FOUNDATION].words if Kind.FOUNDATION in self.headed else ():
            if word.face is not None:
                faces += from_the_ace(word.face) if from_aces else [word.face]
        return faces


def parse_posting(text: str, games: Mapping[str, Rules]) -> Posting:
    """Raises RecordError."""
    posting = _Sorter(re.sub("[\ufe0e\ufe0f\ufeff\u200b]", "", text).splitlines(), games).posting
    start = _first_line_of_steps(posting)
    posting.lines, posting.steps = posting.lines[:start], steps_of(posting.lines[start:])
    if sum(len(line.words) + 1 for line in posting.lines) > _MOST_PLACES:
        raise RecordError(tr("this is far more than the cards of one game"))
    if posting.form is None and any(line.is_column for line in posting.lines):
        posting.form = Form.COLUMNS
    if all(word.bracket for line in posting.lines for word in line.cards):
        # If every card is in brackets, the brackets do not mean face down.
        for line in posting.lines:
            line.words[:] = (w if w.bracket == "<" else w._replace(bracket="") for w in line.words)
    return posting


def _deal_number_pattern(games: Mapping[str, Rules]) -> re.Pattern[str]:
    # "Fan 3" is the label of a column.
    titles = {rules.name for rules in games.values() if not _SAYS_COLUMNS.fullmatch(f"{rules.name.lower()}1")}
    names = "|".join(sorted("[ -]?".join(map(re.escape, title.split())) for title in titles)) or "(?!)"
    return re.compile(
        r"(?:\D|(?<= )[1-4]\b)*?"  # The digit of "draw 3" or "2 suits" may come first.
        rf"(?:(?:\b(?:game|deal|hand|board|ms)|#|№)(?:\s|[#:]|no\.?|number)*+|(?:{names})\s+(?=\S+\s*$))"
        r"(\d{1,3}(?:,\d{3})+|\d+)\b[:.]?",
        re.IGNORECASE,
    )


class _Sorter:
    def __init__(self, written: list[str], games: Mapping[str, Rules]) -> None:
        self.posting = Posting(games)
        self._deal_number = _deal_number_pattern(games)
        self._margin = 0
        self._last_column: int | None = None
        self._last_heading: Kind | None = None
        self._beneath: dict[Kind, list[Line]] = {}
        blanks, last_line = 0, None
        for number, text in enumerate(written, 1):
            text = _QUOTE_MARKS.sub("", text)
            if text.lstrip().startswith("#"):
                self._without_deal_number(text)
            elif not text.strip(" \t,;\u00a0"):
                blanks, self._last_heading = blanks + 1, None
                if last_line:
                    self.posting.lines[-1] = last_line._replace(blanks_below=blanks)
            else:
                line = None if _RULE.fullmatch(text) else self._sort(number, text)
                last_line, blanks = line and line._replace(blanks_above=blanks), 0
                if last_line:
                    self._add(last_line)
        self._continue_piles(only_after_the_table=True)

    def _add(self, line: Line) -> None:
        self.posting.lines.append(line)
        if line.is_column:
            self._last_heading = None
        elif self._last_heading in _LONG_PILES:
            self._beneath.setdefault(self._last_heading, []).append(line)

    def _continue_piles(self, only_after_the_table: bool) -> None:
        """The lines under a heading are more of its cards, if the table is plainly somewhere else."""
        posting = self.posting
        for kind, lines in self._beneath.items():
            if not only_after_the_table or posting.lines[0].number < lines[0].number:
                posting.headed[kind].words.extend(word for line in lines for word in line.words)
                taken = {line.number for line in lines}
                posting.lines = [line for line in posting.lines if line.number not in taken]
        self._beneath, self._last_heading = {}, None

    def _without_deal_number(self, text: str) -> str:
        match = self._deal_number.match(text, endpos=_LONGEST_TITLE)
        if not match:
            return text
        self.posting.deal_number = self.posting.deal_number or parse_deal_number(match[1].replace(",", ""))
        self.posting.prose += match[0] + "\n"
        return _blanked(text, match.end())

    def _sort(self, number: int, text: str) -> Line | None:
        """Returns the line if it is one of cards or moves, and has no heading."""
        posting = self.posting
        rest = self._without_deal_number(text)
        if rest != text and not rest.strip():
            return None
        label, text, margin = _split_label(rest)
        name = None if label is None else "".join(label.lower().split())
        line = Line(number, text, words_of(text, number), margin or self._margin)
        if name in ("pass", "autoplay"):
            self._set(name, line)
        elif _is_prose(line):
            posting.prose += rest + "\n"
            self._last_heading = None
        elif label is None or name is None:
            return self._unlabelled(line)
        elif name in _HEADINGS:
            self._margin = len(label) - len(label.lstrip())
            self._head(_HEADINGS[name], line, label)
        else:
            return self._labelled(name, label, line)
        return None

    def _set(self, name: str, line: Line) -> None:
        value = line.text.strip()
        if name == "autoplay":
            if value.lower() not in _ANSWERS:
                raise RecordError(tr("{line}: {value} is not yes or no", line=line.name, value=quoted(value)))
            self.posting.autoplay = _ANSWERS[value.lower()]
            return
        self.posting.pass_number = whole_number(value) or 0
        if not self.posting.pass_number:
            raise RecordError(tr("{key}: {value} is not a whole number", key=line.name, value=quoted(value)))

    def _head(self, kind: Kind, line: Line, label: str) -> None:
        if kind in self.posting.headed:
            raise RecordError(
                tr("{line}: {value} is given twice", line=line.name, value=quoted(label.strip()))
            )
        words = list(map(as_top_card, line.words)) if kind is Kind.FOUNDATION else line.words
        self.posting.headed[kind], self._last_heading = line._replace(words=words), kind

    def _unlabelled(self, line: Line) -> Line | None:
        posting, texts = self.posting, [word.text for word in line.words]
        if len(texts) > 3 and texts == [str(count) for count in range(1, len(texts) + 1)]:
            posting.form = posting.form or Form.ROWS  # The columns' numbers, above them.
        elif any(is_suit_and_height(word) and word.text[0] not in "cdCD" for word in line.words):
            # The top of the screen: the cells, and then the foundations. `c-2` may be a move.
            tops = [word for word in line.words if is_suit_and_height(word)]
            self._head(Kind.FOUNDATION, line._replace(words=tops), line.text)
            if cells := [word for word in line.words if not is_suit_and_height(word)]:
                self._head(Kind.CELL, line._replace(words=cells), line.text)
        elif len(texts) == 1 and texts[0].isdigit() and not (posting.lines or posting.deal_number):
            posting.deal_number = parse_deal_number(texts[0])
        else:
            return line
        return None

    def _labelled(self, name: str, label: str, line: Line) -> Line | None:
        posting = self.posting
        if name in _NAMES_THE_TABLE:
            posting.prose += label + "\n"
            self._continue_piles(only_after_the_table=False)
        if _SAYS_COLUMNS.fullmatch(name):
            line = line._replace(is_column=True)
            self._skip_to_column(name, label, line)
            if name in _NAMES_THE_TABLE:
                posting.form = Form.COLUMNS
        elif _SAYS_ROWS.fullmatch(name) or name == Form.DEALT:
            posting.form = Form.DEALT if name == Form.DEALT else Form.ROWS
        elif name not in _NAMES_THE_TABLE and not _SAYS_NOTHING.fullmatch(name):
            steps = step_words(line.text)
            if len(steps) > 1 and _surely_steps(steps):
                return line
            if any(word.face is not None for word in line.words):
                raise RecordError(
                    tr(
                        "{line}: {value} is not one of the headings {headings}",
                        line=line_name(line.number),
                        value=quoted(label.strip()),
                        headings="Foundations, Freecells, Talon, Waste, Reserve, Pass",
                    )
                )
            posting.prose += label + "\n"
            return None
        # A bare colon or number stands for an empty column, but a bare title for nothing.
        return line if line.words or not name or name[-1].isdigit() else None

    def _skip_to_column(self, name: str, label: str, line: Line) -> None:
        """Numbered columns that are left out are empty."""
        number = whole_number(re.sub(r"\D", "", name))
        if number is None:
            return
        skipped = max(0, number - 1) if self._last_column is None else number - self._last_column - 1
        if not 0 <= skipped < len(COLUMNS):
            raise RecordError(
                tr("{line}: {value} is out of order", line=line.name, value=quoted(label.strip()))
            )
        self.posting.lines += [line._replace(text="", words=[]) for _ in range(skipped)]
        self._last_column = number


def _blanked(text: str, length: int) -> str:
    return re.sub(r"[^\t]", " ", text[:length]) + text[length:]


def _split_label(text: str) -> tuple[str | None, str, int]:
    """What stands before the cards, the line without it, and its width."""
    label, colon, _ = text.partition(":")
    end = len(label) + 1
    if match := _LINE_NUMBER.match(text):
        label, end = match[0][:-1], match.end()
    elif not colon:
        match = re.match(r"\s*([A-Za-z]+)\b[\s,;]*", text)
        name = match[1].lower() if match else ""
        # Alone, "FreeCell" is a title.
        if not match or name not in _HEADINGS or (name == "freecell" and match.end() == len(text)):
            return None, text, 0
        label, end = text[: match.end(1)], match.end(1)
    return label, _blanked(text, end), end


def _is_prose(line: Line) -> bool:
    plain = sum(word.face is None and bool(_PLAIN_WORD.search(word.text)) for word in line.cards)
    return plain > sum(word.face is not None or _is_lettered_step(word) for word in line.words)


def _is_lettered_step(word: Word) -> bool:
    return is_step(word.text) and not word.text.isdigit()


def _surely_steps(words: list[str]) -> bool:
    """Some moves are spelt like cards: `4h`, `2c`."""
    kinds = {(is_step(word), face_of(word) is not None) for word in words}
    return (True, False) in kinds and (False, True) not in kinds


def _first_line_of_steps(posting: Posting) -> int:
    """Moves start at a word that cannot be a card, or after a whole deck of cards."""
    lines = [step_words(line.text) for line in posting.lines]
    words = [word for line in lines for word in line]
    if posting.deal_number and all(is_step(word) or face_of(word) is None for word in words):
        return 0
    seen = Posting(posting.games, headed=posting.headed).faces()
    left, steps_left = len(words), sum(map(is_step, words))
    for index, line in enumerate(lines):
        whole_deck = len(seen) == DECK_SIZE == len(set(seen))
        if line and steps_left >= 0.75 * left and (whole_deck or _surely_steps(line)):
            return index
        left, steps_left = left - len(line), steps_left - sum(map(is_step, line))
        seen += (word.face for word in posting.lines[index].words if word.face is not None)
    return len(lines)
