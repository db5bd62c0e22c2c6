"""The words of a line of cards, and where each stands."""

import re
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.records.values import RecordError, as_face
from qt_solitaire.rules.cards import KING, Card, parse_face

_RANK, _SUIT = "(?:1[0-3]?|[2-9ATJQK])", "[CDHS♣♧♦♢♥♡♠♤]"
_CARD = re.compile(f"({_RANK})({_SUIT})|({_SUIT})({_RANK})", re.IGNORECASE)
_NUMBERED_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K"}
_LETTERS = r"""[^\s,;|/"'<>()\[\]]"""
_WORD = re.compile(rf"\[ *\]|\( *\)|[<>()\[\]]|{_LETTERS}+(?:/\d+\b)?|/")
_RUN_TOGETHER = re.compile(f"(?:{_RANK}{_SUIT}){{3,}}", re.IGNORECASE)
_GAP = re.compile(r"[-–—_*.·]+|/|\[ *\]|\( *\)|empty|none", re.IGNORECASE)
_SUIT_AND_HEIGHT = re.compile(f"({_SUIT})[-–]({_RANK}|0)", re.IGNORECASE)
_CLOSING = {"<": ">", "(": ")", "[": "]"}


class Word(NamedTuple):
    text: str
    line: int
    start: int
    face: Card | None
    bracket: str = ""
    """The opening bracket, if the word is in brackets."""

    @property
    def is_gap(self) -> bool:
        return self.face is None and bool(_GAP.fullmatch(self.text))

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def card(self) -> Card:
        """Raises RecordError."""
        return as_face(line_name(self.line), self.text) if self.face is None else self.face


class Line(NamedTuple):
    number: int
    text: str
    """With spaces in place of its label."""
    words: list[Word]
    margin: int = 0
    """Where a card of the first column would start."""
    is_column: bool = False
    """Its label says so."""
    blanks_above: int = 0
    blanks_below: int = 0

    @property
    def name(self) -> str:
        return line_name(self.number)

    @property
    def cards(self) -> list[Word]:
        """Misspelt ones too."""
        return [word for word in self.words if word.face is not None or not word.is_gap]


def line_name(number: int) -> str:
    return tr("line {number}", number=number)


def face_of(text: str) -> Card | None:
    """Also from `1H` for the ace, `13H` for the king, and `H5`."""
    match = _CARD.fullmatch(text)
    if not match:
        return None
    rank = match[1] or match[4]
    return parse_face(_NUMBERED_RANKS.get(rank, rank) + (match[2] or match[3]))


def words_of(text: str, line: int) -> list[Word]:
    words: list[Word] = []
    bracket = ""
    for match in _WORD.finditer(text.expandtabs()):
        if match[0] in _CLOSING:
            bracket = match[0]
        elif match[0] in _CLOSING.values():
            bracket = ""
        elif _RUN_TOGETHER.fullmatch(match[0]):
            words += (
                Word(card[0], line, match.start() + card.start(), face_of(card[0]), bracket)
                for card in _CARD.finditer(match[0])
            )
        else:
            words.append(Word(match[0], line, match.start(), face_of(match[0]), bracket))
    return words


def check_brackets(line: Line) -> None:
    """Raises RecordError."""
    if re.sub("[^<>]", "", line.text).replace("<>", ""):
        raise RecordError(tr("{line}: each < needs its >", line=line.name))


def is_suit_and_height(word: Word) -> bool:
    return bool(_SUIT_AND_HEIGHT.fullmatch(word.text))


def as_top_card(word: Word) -> Word:
    """`H-5` as `5H`, and `H-0` as a gap."""
    match = _SUIT_AND_HEIGHT.fullmatch(word.text)
    if not match:
        return word
    return word._replace(text="-") if match[2] == "0" else word._replace(face=face_of(match[2] + match[1]))


def between_slashes(words: list[Word]) -> list[list[Word]] | None:
    """Several piles on one line, if it is written so."""
    piles: list[list[Word]] = [[]]
    for word in words:
        if word.text == "/":
            piles.append([])
        else:
            piles[-1].append(word)
    return piles if piles[1:] else None


def from_the_ace(top: Card) -> list[Card]:
    return list(range(top - top % KING, top + 1))
